"""The functions that everyone knows by name. Those of one number act on each entry of an array."""

import math
from collections.abc import Callable
from functools import partial, reduce
from operator import mul

import gmpy2
from gmpy2 import mpc, mpfr

from ..core.env import Env, Form, kept
from ..core.nodes import ZERO, Lambda, Literal, Node, Operator, Symbol, call
from ..core.parts import spell
from ..core.random import Quantity
from ..core.registry import Phrase, Usage, entry
from ..numerics.matrix import Array, Numeric, shape_of, shaped
from ..numerics.meter import Number, Real, bits, chose, meter, precision, spend
from ..numerics.numbers import close, divide, inexact, is_whole, magnitude, real, show, whole
from ..numerics.refusals import Singular, Undefined, Unreadable
from ..numerics.shapes import as_matrix, each
from .arithmetic import DIVIDE, EXP, LOG
from .arrays import LIST
from .brackets import MAXIMUM, MINIMUM, REAL_PART
from .derivatives import PRIME
from .operands import before_bracket, named, take_operand

MOST_EXACT_FACTORIAL = 700
LEVEL_OFF = ("Φ", "erf", "tanh", "sigmoid", "softplus")


def entrywise(name: str, meaning: Callable[[Number], Number], work: int = 8, piecewise: bool = False) -> Operator:
    def on_entries(value: Numeric) -> Array:
        spend(work)
        result = meaning(value) if type(value) is mpfr else each(meaning, value)
        if name in LEVEL_OFF and type(result) is mpfr and magnitude(value) > 5:
            meter.faint = True
            gmpy2.get_context().underflow |= magnitude(value) > 8 and close(abs(result), 1)  # of its distance from 1
        return result

    return Operator(name, on_entries, piecewise=piecewise)


def function(
    spellings: str, make: Callable[[Node], Node], usage: Usage, inverse: Operator | None = None, letter: bool = False
) -> None:
    """Registers a function of one number, which takes a power, primes and, if it has an `inverse`, ^{-1}."""

    @entry(spellings, usage, before_bracket if letter else bool, scripts="_^'" if make is LOG else "^'")
    def read(phrase: Phrase) -> Node:
        operand, after = take_operand(phrase.reader, phrase.rest)
        inverted, primes = spell(phrase.above) == "-1", phrase.head.scripts.count(("'", None))
        if not (own := inverse if inverted else make):
            raise Unreadable(f"the inverse of {phrase.name} is not known")
        tree = phrase.reader.read(operand)
        tree = call(PRIME(Lambda(("#",), own(Symbol("#"))), Literal(primes)), tree) if primes else own(tree)
        tree = DIVIDE(tree, LOG(phrase.reader.read(phrase.below))) if phrase.below else tree
        return phrase.finished(tree, "_'^" if inverted else "_'", after)


def _wave(name: str, angle: Number) -> Number:
    """Reducing a huge angle takes MPFR as many digits as the angle has."""
    if abs(angle) > 2**20_000:
        raise OverflowError
    return getattr(gmpy2, name)(angle if name[:3] in ("sin", "cos", "tan") else real(angle))


USUAL = Usage("Functions", r"\exp \log \ln \log_2", "Of a square matrix, the matrix functions", r"\log e = \log_2 2")
function(r"\exp", EXP, USUAL)
function(r"\log \ln", LOG, USUAL)
WAVES = Usage("Functions", r"\sin \arctan \tanh \sin^{-1}", "Trigonometric and hyperbolic", r"\sin^2 x + \cos^2 x = 1")
for _name in ["sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "coth", "sech", "csch"]:
    _inverse = entrywise("arc" + _name, getattr(gmpy2, "a" + _name), 12) if _name[:3] in ("sin", "cos", "tan") else None
    function("\\" + _name, entrywise(_name, partial(_wave, _name)), WAVES, _inverse)
    if _inverse:
        function(rf"\arc{_name}" + rf" \ar{_name}" * _name.endswith("h"), _inverse, WAVES)


def gamma(value: Number) -> Number:
    if is_whole(value) and value <= 0:
        raise Undefined(f"the factorial of {show(value - 1)} is not defined")
    if is_whole(value) and value <= MOST_EXACT_FACTORIAL:
        spend(int(value) // 16)
        return math.factorial(int(value) - 1)
    spend(150)
    return gmpy2.gamma(real(value))


def _double_factorial(value: Number) -> int:
    spend(abs(whole(value)) * 10)
    if value < -1:
        raise Undefined(f"the double factorial of {show(value)} is not defined")
    return int(gmpy2.double_fac(max(whole(value), 0)))


def binomial(top: Real, bottom: Real) -> Real:
    if not is_whole(bottom):
        return divide(gamma(top + 1), gamma(bottom + 1) * gamma(top - bottom + 1))
    count = whole(bottom)
    if is_whole(top) and top >= 0:
        count = min(count, whole(top) - count)
        if count < 0 or count * whole(top).bit_length() < 10**5:
            spend(count // 8 if count > 0 else 0)
            return int(gmpy2.comb(whole(top), count)) if count >= 0 else 0
        return divide(gamma(top + 1), gamma(count + 1) * gamma(top - count + 1))
    spend(max(count, 0))
    return divide(reduce(mul, (top - k for k in range(count)), 1), gamma(count + 1)) if count >= 0 else 0


def _beta(first: Real, second: Real) -> Real:
    return divide(gamma(first) * gamma(second), gamma(first + second))


def _of_two(operator: Operator, tree: Node) -> Node:
    if len(LIST.of(tree)) != 2:
        raise Unreadable(f"{operator.name} takes two numbers")
    return operator(*LIST.of(tree))


GAMMA, FACTORIAL = entrywise("gamma", gamma, 4), entrywise("a factorial", lambda value: gamma(value + 1), 4)
DOUBLE_FACTORIAL, BINOMIAL = Operator("!!", _double_factorial), Operator("a binomial coefficient", binomial)
COUNTING = Usage(
    "Numbers", r"n! n!! \binom{n}{k} \gcd(a,b)", "Counting", r"\binom{n + 1}{2} = \frac{(n + 1)!}{2 (n - 1)!}"
)
entry(r"\binom", COUNTING)(
    lambda phrase: phrase.finished(BINOMIAL(*map(phrase.reader.read, phrase.head.atom.children)))
)
named(r"\gcd", partial(_of_two, Operator("gcd", lambda a, b: math.gcd(whole(a), whole(b)), piecewise=True)), COUNTING)
WRITTEN = r"\Gamma(x) B(a,b) \psi(x) \zeta(s) erf erfc"
SPECIAL = Usage("Functions", WRITTEN, "Gamma, beta, digamma, zeta and error functions", r"\psi(t + 1) = \psi(t) + 1/t")
function(r"\Gamma", GAMMA, SPECIAL, letter=True)
named("B", partial(_of_two, Operator("the beta function", _beta)), SPECIAL, letter=True)
for _spelling, _name in {r"\psi": "digamma", r"\zeta": "zeta", r"\erf": "erf", r"\erfc": "erfc"}.items():
    _meaning = partial(lambda name, x: getattr(gmpy2, name)(real(x)), _name)
    function(_spelling, entrywise(_name, _meaning, 60), SPECIAL, letter="erf" not in _name)


def normal_cdf(value: Number) -> Real:
    return gmpy2.erfc(-real(value) / gmpy2.sqrt(mpfr(2))) / 2


def _normal_density(value: Number) -> Real:
    return gmpy2.exp(-(inexact(real(value)) ** 2) / 2) / gmpy2.sqrt(2 * gmpy2.const_pi())


def _normal_quantile(probability: Number) -> Real:
    """Newton's method on the logarithm of the distribution function, which is concave."""
    if not 0 < real(probability) < 1:
        raise Singular(f"{show(probability)} is not a probability with a finite quantile")
    if probability >= 0.5:
        return -_normal_quantile(1 - probability) if probability > 0.5 else 0
    with precision(bits() + 16):
        target = gmpy2.log(probability)
        place: Real = -gmpy2.sqrt(-2 * target)
        for _ in range(bits().bit_length() + 2):
            below = normal_cdf(place)
            place -= (gmpy2.log(below) - target) * below / _normal_density(place)
    return place


class NotWhole(Form):
    """Its operand, unless that is a count wherever the claim is tried: then φ is more likely Euler's."""

    operand: Node

    def value(self, env: Env) -> Quantity:
        value = env.quantity(self.operand)
        if kept(env.problem.notes, (self.identity, "whole"), lambda: type(value) is int and value > 0):
            raise Unreadable("\\phi of a whole number is not known; write the normal density as \\varphi")
        return value

    def on_random(self, env: Env) -> Quantity:
        return env.quantity(self.operand)


NORMAL_CDF, NORMAL_DENSITY = entrywise("Φ", normal_cdf, 60), entrywise("φ", _normal_density, 20)
MEANING = "The standard normal's distribution function, quantile and density. `\\phi` takes no whole number"
NORMAL = Usage("Functions", r"\Phi(z) N(d_1) \Phi^{-1}(p) \varphi(z) \phi(z)", MEANING, r"\Phi'(x) = \varphi(x)")
QUANTILE = entrywise("the normal quantile", _normal_quantile, 400)
function(r"\Phi", NORMAL_CDF, NORMAL, QUANTILE, letter=True)
function(r"\varphi", NORMAL_DENSITY, NORMAL, letter=True)
function(r"\phi", lambda tree: NORMAL_DENSITY(NotWhole(tree)), NORMAL, letter=True)
function("N", NORMAL_CDF, NORMAL, QUANTILE, letter=True)


def _sign(value: Number) -> int:
    chose(sign := gmpy2.sign(real(value)))
    return sign


PARTS = Usage("Functions", r"sign Re Im \arg", "The sign; parts of a complex number", r"x \operatorname{sign}(x) = |x|")
function(r"\sign \sgn", entrywise("sign", _sign, 4, piecewise=True), PARTS)
named(r"\Re", REAL_PART, PARTS)
named(r"\Im", entrywise("Im", lambda z: z.imag), PARTS)
named(r"\arg", entrywise("arg", lambda z: gmpy2.phase(mpc(z))), PARTS)
EXTREMES = Usage(
    "Choices", r"\max(a,b) \min\{a,b\} (x)_+ (x)^+", "Of one vector, over its entries", r"\max(x, 0) = (x)_+"
)


@entry(r"\max \min", EXTREMES, lambda phrase: not phrase.below, scripts="^")
def _extreme(phrase: Phrase) -> Node:
    operand, after = take_operand(phrase.reader, phrase.rest)
    tree, operator = phrase.reader.read(operand), MAXIMUM if phrase.name == r"\max" else MINIMUM
    return phrase.finished(operator(*LIST.of(tree) or [tree]), after=after)


WRITTEN = r"\sigma(x) sigmoid logit softplus ReLU"
UNITS = Usage("Functions", WRITTEN, "Activations, by entries", r"\operatorname{softplus}'(x) = \sigma(x)")
LOGIT = entrywise("logit", lambda p: gmpy2.log(divide(real(p), 1 - real(p))))
SIGMOID = entrywise("sigmoid", lambda x: 1 / (1 + gmpy2.exp(-real(x))))
function(r"\sigma \sigmoid \expit", SIGMOID, UNITS, LOGIT, letter=True)
function(r"\logit", LOGIT, UNITS, SIGMOID)
function(r"\softplus", entrywise("softplus", lambda x: gmpy2.log1p(gmpy2.exp(real(x)))), UNITS)
function(r"\ReLU \relu", lambda tree: MAXIMUM(tree, ZERO), UNITS)


class Softmax(Form):
    scores: Node

    def value(self, env: Env) -> Array:
        """At a size of 1 a matrix looks like a vector, so the kind is taken from the first point, where none is 1."""
        scores = as_matrix(env.quantity(self.scores))
        height, width = kept(env.problem.notes, (self.identity, "shape"), partial(shape_of, scores))
        if height * width == 1:
            raise Unreadable("softmax takes a vector or a matrix; write one entry as softmax(z)_i")
        spend(12 * len(scores.entries))
        lines = [[real(x) for x in line] for line in (scores.rows if width > 1 else scores.columns)]
        weights = [[gmpy2.exp(x - max(line)) for x in line] for line in lines]
        return shaped(*scores.shape, [divide(weight, sum(line)) for line in weights for weight in line])


ROWS = r"\operatorname{softmax}(A) \mathbf{1} = \mathbf{1}"
named(
    r"\softmax \Softmax",
    Softmax,
    Usage("Functions", "softmax", "Of a vector, or each row. `-\\infty` masks an entry", ROWS),
)

"""Numbers, constants, the four operations, powers, roots and logarithms."""

from functools import partial
from operator import mul
from typing import cast

import gmpy2
from gmpy2 import mpc, mpfr, mpq

from ..core.env import Env, Form, deferred, operate
from ..core.nodes import ONE, Literal, Node, Operator
from ..core.parts import inside, spell
from ..core.random import Applied, Quantity, Random, Scalar, Term, indicator, is_random, product, total
from ..core.registry import DIGITS, Phrase, Usage, entry, infix
from ..core.sets import Complexes
from ..core.syntax import EMPTY, Command
from ..numerics import linear
from ..numerics.matrix import Array, Matrix, Numeric, Same, Unsized, describe, shape_of
from ..numerics.meter import Number, bits, meter, spend, tiny
from ..numerics.numbers import EXACT, INF, REAL_TYPES, divide, floor, is_whole, power, real, show, square_root, whole
from ..numerics.refusals import Singular, TooLarge, Undefined, Unreadable
from ..numerics.shapes import each

FAINT = 30  # exp of more than this hides what is added to it, from a derivative or an integral


def _plus(left: Number | Numeric, right: Number | Numeric) -> Numeric:
    if type(right) is Matrix and type(left) is int and left == 1 == right.width:  # as in σ(z) ⊙ (1 - σ(z))
        return right.map(lambda entry: 1 + entry)
    total = left + right
    if type(total) is mpfr and not total and left:
        meter.cancelled = True
    return total


def _negative(value: Numeric) -> Numeric:
    """It keeps every digit, as an integral's nodes next to an end have more than usual."""
    if isinstance(value, mpfr) and value.precision > bits():
        return gmpy2.context(precision=value.precision).minus(value)
    return -value


def _power(base: Same, exponent: Number | Unsized) -> Same:
    if isinstance(base, REAL_TYPES) and isinstance(exponent, REAL_TYPES):
        return power(base, exponent)
    if isinstance(base, Unsized) and not base.tall:  # a row has a power only at size 1, as 1ᵀx has for one entry
        return _power(base.at(1), exponent)
    if isinstance(base, Unsized):
        return Unsized(lambda size: _power(base.at(size), exponent), base.tall, base.wide, base.usual_size)
    exponent = cast(Number, exponent.at(1)) if isinstance(exponent, Unsized) else exponent
    if not isinstance(base, Matrix):
        return power(base, exponent)
    if base.width == 1 and real(exponent) > 0:
        return base.map(lambda entry: power(entry, exponent))
    if is_whole(exponent):
        return linear.whole_power(base, whole(exponent))
    noise = tiny(bits() * 3 // 4) * max(linear.length(base.entries), 1)
    return linear.spectral(lambda value: power(value if abs(value) > noise else 0, exponent), base)


def _random_power(base: Scalar, exponent: Scalar) -> Quantity:
    """A whole power is a product, and an even power undoes a square root."""
    if not (isinstance(base, Random) and is_whole(exponent)):
        return deferred(partial(operate, POWER), base, exponent)
    (monomial, scale), *others = base.terms.items()
    if not others and len(monomial) == 1 and getattr(monomial[0], "meaning", None) is root and whole(exponent) % 2 == 0:
        return power(scale, exponent) * cast(Scalar, operate(POWER, monomial[0].parts[0], whole(exponent) // 2))
    return base ** whole(exponent)


def root(value: Term) -> Term:
    return Applied(root, value).alone if isinstance(value, Random) else square_root(value)


def exponential(value: Term) -> Term:
    """A random exponent gives a factor for each of its terms, so that independent terms stay apart."""
    if not isinstance(value, Random):
        meter.faint |= abs(value) > FAINT
        return 1 if type(value) in EXACT and value == 0 else gmpy2.exp(value)
    terms = value.terms.items()
    return product(Applied(exponential, Random({key: own})).alone if key else gmpy2.exp(own) for key, own in terms)


def _is_square(value: Numeric, name: str) -> bool:
    height, width = shape_of(value)
    if 1 < height != width > 1:
        raise Undefined(f"{name} of {describe(value)} has no meaning; write it by entries")
    return height == width > 1


def _exp(value: Numeric) -> Numeric:
    spend(4)
    return linear.matrix_exponential(value) if _is_square(value, "exp") else each(exponential, value)


def _log(value: Same) -> Same:
    if isinstance(value, Matrix | Unsized):
        return linear.spectral(_log, value) if _is_square(value, "log") else each(_log, value)
    spend(8)
    if type(value) is not mpc and value < 0:
        kind = Singular if value > -tiny(bits() // 2) else Undefined
        raise kind(f"the negative number {show(value)} has no real logarithm")
    if value == 0 and meter.faint:
        raise TooLarge("it takes the logarithm of a number that is too small to compute")
    meter.cancelled |= value == 1 and type(value) is mpfr
    return -INF if value == 0 else 0 if value == 1 and type(value) in EXACT else gmpy2.log(value)


def logarithm(value: Scalar) -> Scalar:
    """That of a product of exponentials is the sum of their exponents."""
    if not isinstance(value, Random):
        return _log(value)
    (monomial, scale), *others = value.terms.items()
    if others or any(getattr(factor, "meaning", None) is not exponential for factor in monomial):
        return Applied(logarithm, value).alone
    return total([_log(scale), *(factor.parts[0] for factor in monomial)])


def _random_log(value: Array) -> Quantity:
    return deferred(partial(operate, LOG), value) if _is_square(value, "log") else each(logarithm, value)


def _random_exp(value: Array) -> Quantity:
    return deferred(partial(operate, EXP), value) if _is_square(value, "exp") else each(exponential, value)


PLUS, NEGATIVE = Operator("a sum", _plus, polynomial=True), Operator("a minus sign", _negative, polynomial=True)
TIMES, DIVIDE = Operator("a product", mul, polynomial=True), Operator("a fraction", divide, polynomial=True)
POWER, EXP, LOG = (
    Operator("a power", _power, _random_power),
    Operator("exp", _exp, _random_exp),
    Operator("log", _log, _random_log),
)
MODULO = Operator("mod", lambda a, n: real(a) - real(n) * floor(divide(a, n)), piecewise=True)
INFINITY, PI = Operator("infinity", lambda: INF)(), Operator("pi", gmpy2.const_pi)()
EULER, IMAGINARY = Operator("e", lambda: gmpy2.exp(1))(), Operator("i", lambda: mpc(0, 1))()
COMPLEXES = Operator("the complex numbers", Complexes)()
CONSTANTS = {"e": EULER, r"\e": EULER, r"\pi": PI, r"\infty": INFINITY, "i": IMAGINARY, r"\i": IMAGINARY}


class SquareRoot(Form):
    radicand: Node

    def value(self, env: Env) -> Numeric:
        """A root may be imaginary only where the claim is about complex numbers, or about given numbers."""
        value = env.quantity(self.radicand)
        if isinstance(value, Matrix):
            return _power(value, mpq(1, 2)) if _is_square(value, "a root") else value.map(square_root)
        value = value if isinstance(value, mpc) else real(value)
        if type(value) is mpc or value >= 0:
            return square_root(value)
        allowed = env.problem.uses(COMPLEXES.operator, IMAGINARY.operator)
        if not allowed and env.problem.sampled and value < -tiny(bits() // 2):
            raise Undefined(f"the negative number {show(value)} has no real square root")
        return square_root(value, allowed)

    def on_random(self, env: Env) -> Quantity:
        return each(root, env.quantity(self.radicand))


class WeightedLog(Form):
    """By the usual convention, 0 log 0 is 0."""

    weight: Node
    logarithm: Node

    def value(self, env: Env) -> Quantity:
        factor = env.quantity(self.weight)
        try:
            return factor * env.quantity(self.logarithm)
        except (Singular, TooLarge, gmpy2.InvalidOperationError):
            if factor == 0:
                return 0
            raise

    def on_random(self, env: Env) -> Quantity:
        factor, value = env.quantity(self.weight), env.quantity(self.logarithm)
        guarded = isinstance(factor, Random) and is_random(value)
        return factor * value * (indicator(factor, frozenset([-1, 1])) if guarded else 1)


def times(left: Node, right: Node) -> Node:
    return WeightedLog(left, right) if LOG.of([*DIVIDE.of(right), right][0]) else TIMES(left, right)


@entry(DIGITS, Usage("Numbers", r"10{,}000 5\% 0.333\ldots", "Exact numbers", r"12.5\% = 1{,}000 / 8{,}000"))
def _digits(phrase: Phrase) -> Node:
    if phrase.below:
        raise Unreadable("a number takes no subscript; write an indicator as \\mathbf{1}_A")
    before, point, after = spell(phrase.head.atom).partition(".")
    number = Literal(mpq(int(before + after), 10 ** len(after)), len(after)) if point else Literal(int(before))
    return phrase.finished(number)


CONSTANT = Usage("Numbers", r"e \pi i \infty", "Constants, unless the page declares the letter", r"e^{i \pi} = -1")
entry(" ".join(CONSTANTS), CONSTANT, lambda phrase: not phrase.below)(lambda p: p.finished(CONSTANTS[p.name]))
XOR = Operator("an exclusive or", lambda a, b: whole(a) ^ whole(b), piecewise=True)
infix(r"\oplus", XOR, Usage("Numbers", r"\oplus", "Exclusive or, bit by bit", r"3 \oplus 5 = 6"))
LESSER = Operator("a minimum", lambda a, b: min(real(a), real(b)), piecewise=True)
GREATER = Operator("a maximum", lambda a, b: max(real(a), real(b)), piecewise=True)
infix(r"\wedge", LESSER, Usage("Numbers", r"\wedge", "The lesser; of conditions, both", r"2 \wedge 3 = 2"))
infix(r"\vee", GREATER, Usage("Numbers", r"\vee", "The greater; of conditions, either", r"2 \vee 3 = 3"))
infix(r"\bmod", MODULO, Usage("Numbers", r"\bmod", "The remainder", r"17 \bmod 5 = 2"))


@entry(r"\frac \sqrt \root", Usage("Numbers", r"\frac{a}{b} \sqrt[3]{x}", "Fractions, roots", r"\sqrt[3]{t^3} = t"))
def _command(phrase: Phrase) -> Node:
    command, read = phrase.head.atom, phrase.reader.read
    assert isinstance(command, Command)
    first, last = command.arguments[0], command.arguments[-1]
    if command.name == r"\root":
        return phrase.finished(POWER(read(last), DIVIDE(ONE, read(inside(first, "[") or EMPTY))))
    return phrase.finished(DIVIDE(read(first), read(last)) if command.name == r"\frac" else SquareRoot(read(first)))

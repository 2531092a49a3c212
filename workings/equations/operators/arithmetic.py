"""Arithmetic and the functions of one number, which act on each entry of an array."""

import math
from collections.abc import Callable
from functools import partial, reduce
from operator import mul
from typing import Any

import gmpy2
from gmpy2 import mpc, mpfr, mpq

from workings.equations.errors import Singular, Undefined
from workings.equations.evaluate import OPERATORS, Env, form, operator
from workings.equations.numerics import linear
from workings.equations.numerics.matrix import Elastic, Matrix, as_matrix, each, entries_of, vector
from workings.equations.numerics.meter import bits, chose, meter, precision, spend, tiny
from workings.equations.numerics.numbers import (
    EXACT,
    INF,
    MOST_EXACT_BITS,
    conjugate,
    divide,
    inexact,
    is_whole,
    power,
    real,
    show,
    square_root,
    whole,
)
from workings.equations.tree import Node

MOST_EXACT_FACTORIAL = 700

OPERATORS.update(times=mul, divide=divide, infinity=lambda: INF, pi=gmpy2.const_pi)
OPERATORS.update(euler=lambda: gmpy2.exp(1), imaginary=lambda: mpc(0, 1), conjugate=partial(each, conjugate))
OPERATORS.update(Re=partial(each, lambda z: z.real), Im=partial(each, lambda z: z.imag))
OPERATORS.update(arg=lambda z: gmpy2.phase(mpc(z)), gcd=lambda *numbers: math.gcd(*map(whole, numbers)))


def entrywise(op: str, work: int = 4) -> Callable[[Callable[[Any], Any]], Callable[[Any], Any]]:
    def register(meaning: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def on_entries(value: Any) -> Any:
            spend(work)
            return meaning(value) if type(value) is mpfr else each(meaning, value)

        OPERATORS[op] = on_entries
        return meaning

    return register


for _name in ["sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "coth", "sech", "csch"]:
    entrywise(_name, 8)(lambda x, name=_name: getattr(gmpy2, name)(_moderate(x)))  # type: ignore[misc]
for _name in ["arcsin", "arccos", "arctan", "arsinh", "arcosh", "artanh"]:
    entrywise(_name, 12)(getattr(gmpy2, "a" + _name.removeprefix("arc" if "h" not in _name else "ar")))
for _name in ["erf", "erfc", "zeta"]:
    entrywise(_name, 60)(getattr(gmpy2, _name))


def _moderate(angle: Any) -> Any:
    """Reducing a huge angle takes MPFR as many digits as the angle has."""
    if abs(angle) > 2**20_000:
        raise OverflowError
    return angle


@operator("plus")
def plus(left: Any, right: Any) -> Any:
    total = left + right
    if not total and type(total) is mpfr and left:
        meter.cancelled = True
    return total


@operator("negative")
def _negative(value: Any) -> Any:
    """It keeps every digit, as an integral's nodes next to an end have more than usual."""
    if type(value) is mpfr and value.precision > bits():
        return gmpy2.context(precision=value.precision).minus(value)
    return -value


@operator("power")
def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, Elastic):
        return Elastic(lambda size: _power(base.at(size), exponent), base.tall, base.wide, base.usual_size)
    if isinstance(exponent, Elastic):
        exponent = exponent.at(1)
    if not isinstance(base, Matrix):
        return power(base, exponent)
    if is_whole(exponent):
        return linear.whole_power(base, whole(exponent))
    noise = tiny(bits() * 3 // 4) * linear.length(base.entries)
    return linear.spectral(lambda value: power(value if abs(value) > noise else 0, exponent), base)


@form("square root")
def _square_root(env: Env, radicand: Node) -> Any:
    """A root may be imaginary only where the claim is about complex numbers, or about given numbers."""
    value = env.value(radicand)
    if isinstance(value, Matrix):
        return value.map(square_root) if value.width == 1 else _power(value, mpq(1, 2))
    if type(value) is mpc or real(value) >= 0:
        return square_root(value if type(value) is mpc else real(value))
    problem = env.point.problem
    allowed = not problem.ops.isdisjoint(("complexes", "imaginary"))
    if not allowed and problem.sampled and value < -tiny(bits() // 2):
        raise Undefined(f"the negative number {show(value)} has no real square root")
    return square_root(value, allowed)


def _exp(value: Any) -> Any:
    return 1 if type(value) in EXACT and value == 0 else gmpy2.exp(value)


@operator("exponential")
def _exponential(value: Any) -> Any:
    """A power of e: of a square matrix, it is the matrix exponential."""
    square = isinstance(value, Matrix) and value.height == value.width
    spend(4)
    return linear.exponential(value) if square else each(_exp, value)


@operator("log")
def _log(value: Any) -> Any:
    """Of a square matrix, it is the matrix logarithm."""
    if isinstance(value, Matrix | Elastic):
        return (
            linear.spectral(_log, value) if 1 < as_matrix(value).width == as_matrix(value).height else each(_log, value)
        )
    spend(8)
    if type(value) is not mpc and value < 0:
        kind = Singular if value > -tiny(bits() // 2) else Undefined
        raise kind(f"the negative number {show(value)} has no real logarithm")
    meter.cancelled |= value == 1 and type(value) is mpfr
    return -INF if value == 0 else 0 if value == 1 and type(value) in EXACT else gmpy2.log(value)


@form("weighted log")
def _weighted_log(env: Env, weight: Node, logarithm: Node) -> Any:
    factor = env.value(weight)
    try:
        return factor * env.value(logarithm)
    except (Singular, gmpy2.InvalidOperationError):
        if factor == 0:
            return 0
        raise


@entrywise("sign")
def _sign(value: Any) -> int:
    sign = gmpy2.sign(real(value))
    chose(sign)
    return sign


@operator("absolute")
def _absolute(value: Any) -> Any:
    """Of a square matrix, the determinant."""
    if isinstance(value, Matrix | Elastic):
        return linear.determinant(value) if as_matrix(value).width > 1 else each(_absolute, value)
    if hasattr(value, "members"):
        return len(list(value.members()))
    if type(value) is not mpc:
        chose(value < 0)
    return abs(value)


@entrywise("floor")
def _floor(value: Any) -> int:
    """A value that is whole but for rounding error counts as whole."""
    value = real(value)
    if type(value) is mpfr:
        if abs(value) > 2**MOST_EXACT_BITS:
            raise OverflowError
        value += abs(value) * tiny(bits() - 12)
    result = whole(gmpy2.floor(value)) if type(value) is mpfr else int(value.numerator // value.denominator)
    chose(result)
    return result


entrywise("ceiling")(lambda value: -_floor(-value))


@operator("modulo")
def _modulo(value: Any, modulus: Any) -> Any:
    return value - modulus * _floor(divide(value, modulus))


def _extreme(pick: Callable[..., Any], *values: Any) -> Any:
    """Of one array, over its entries; of several values, entry by entry."""
    values = tuple(value for item in values for value in (item if isinstance(item, list) else [item]))
    if len(values) == 1:
        values = tuple(values[0].members()) if hasattr(values[0], "members") else tuple(entries_of(values[0]))
    if array := next((value for value in values if isinstance(value, Matrix)), None):
        columns = [value.entries if isinstance(value, Matrix) else [value] * len(array.entries) for value in values]
        return Matrix(*array.shape, [_extreme(pick, *line) for line in zip(*columns, strict=True)])
    best = pick(map(real, values))
    chose(values.index(best) if best in values else 0)
    return best


OPERATORS.update(maximum=partial(_extreme, max), minimum=partial(_extreme, min))


@entrywise("gamma")
def gamma(value: Any) -> Any:
    if is_whole(value) and value <= 0:
        raise Undefined(f"the factorial of {show(value - 1)} is not defined")
    if is_whole(value) and value <= MOST_EXACT_FACTORIAL:
        spend(int(value) // 16)
        return math.factorial(int(value) - 1)
    spend(150)
    return gmpy2.gamma(real(value))


def _counted(value: Any) -> int:
    spend(abs(whole(value)) * 10)
    return 0 if value == -1 else whole(value)


entrywise("factorial")(lambda value: gamma(value + 1))
operator("double factorial")(lambda value: int(gmpy2.double_fac(_counted(value))))
operator("beta")(lambda a, b: divide(gamma(a) * gamma(b), gamma(a + b)))


@operator("binomial")
def binomial(top: Any, bottom: Any) -> Any:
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


@entrywise("normal cdf", 60)
def normal_cdf(value: Any) -> Any:
    return gmpy2.erfc(-real(value) / gmpy2.sqrt(mpfr(2))) / 2


@entrywise("normal quantile", 400)
def normal_quantile(chance: Any) -> Any:
    """Newton's method on the logarithm of the distribution function, which is concave."""
    if not 0 < real(chance) < 1:
        raise Singular(f"{show(chance)} is not a probability with a finite quantile")
    if chance >= 0.5:
        return -normal_quantile(1 - chance) if chance > 0.5 else 0
    with precision(bits() + 16):
        target = gmpy2.log(chance)
        place = -gmpy2.sqrt(-2 * target)
        for _ in range(bits().bit_length() + 2):
            below = normal_cdf(place)
            place -= (gmpy2.log(below) - target) * below * gmpy2.sqrt(2 * gmpy2.const_pi()) * gmpy2.exp(place**2 / 2)
    return place


@operator("softmax")
def _softmax(value: Any) -> Any:
    weights = [gmpy2.exp(inexact(entry)) for entry in entries_of(value)]
    return divide(vector(weights), sum(weights))

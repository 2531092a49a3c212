"""Numbers: int and mpq while they are exact and short, then mpfr or mpc at the precision in force."""

from typing import TypeGuard

import gmpy2
from gmpy2 import mpc, mpfr, mpq, mpz

from .matrix import Array, Entry, Matrix, Numeric, Operand, Unsized, describe
from .meter import Number, Real, Result, bits, chose, meter, spend, tiny
from .refusals import Singular, TooLarge, Undefined
from .shapes import alike, each, entries_of

INF = mpfr("inf")
EXACT = {int, bool, mpq, mpz}
RATIONALS, REAL_TYPES = (int, mpq, mpz), (mpfr, int, mpq, mpz)
MOST_EXACT_BITS = 6000


def is_exact(value: Numeric | tuple[Numeric, ...]) -> bool:
    return type(value) in EXACT or EXACT.issuperset(map(type, entries_of(value)))


def is_whole(value: object) -> TypeGuard[Real]:
    if type(value) is mpfr:
        return gmpy2.is_integer(value)
    return value.denominator == 1 if type(value) is mpq else type(value) in EXACT


def whole(value: object) -> int:
    if type(value) is int:
        return value
    if not is_whole(value):
        raise Undefined(f"{show(value)} stands where a whole number is needed")
    if abs(value) > 2**MOST_EXACT_BITS:
        raise TooLarge("a whole number is too large")
    return int(value)


def real(value: object) -> Real:
    """The value as a real number. An imaginary part that is only rounding error is dropped."""
    if isinstance(value, REAL_TYPES):
        return value
    if isinstance(value, Unsized):
        return real(value.at(1))
    if isinstance(value, mpc) and abs(value.imag) <= abs(value.real) * tiny(bits() // 2):
        return value.real
    raise Undefined(f"{describe(value) if isinstance(value, Matrix) else show(value)} is not a real number")


def conjugate(value: Result) -> Result | mpc:
    return value.conjugate() if isinstance(value, mpc) else value


def inexact(value: Number) -> Number:
    return value if type(value) is mpc else mpfr(value)


def tame(value: Result) -> Result | mpfr:
    """Rounds exact numbers that have grown too long to compute with."""
    if isinstance(value, (mpq, int)):
        too_long = max(value.numerator.bit_length(), value.denominator.bit_length()) > MOST_EXACT_BITS
        meter.faint |= too_long
        return mpfr(value) if too_long else value
    return value.map(tame) if type(value) is Matrix and type(value.entries[0]) is not mpfr else value  # type: ignore[attr-defined]


def divide(top: Entry, bottom: Operand) -> Entry | Number:
    if isinstance(top, mpfr) and isinstance(bottom, REAL_TYPES) and bottom:
        return top / bottom
    if isinstance(bottom, Matrix):
        raise Undefined(f"{describe(bottom)} is a divisor")
    if isinstance(bottom, Unsized):
        return divide(top, bottom.at(1))
    if bottom == 0:
        raise Singular("it divides by zero")
    if isinstance(top, Matrix | Unsized):
        return top * divide(1, bottom)  # type: ignore[return-value]
    return mpq(top, bottom) if isinstance(top, int) and isinstance(bottom, int) else top / bottom  # type: ignore[operator]


def power(base: Number, exponent: Number) -> Number:
    if type(exponent) is int and exponent > 0 and type(base) is mpfr:
        return base**exponent
    if type(exponent) is mpq and exponent.denominator == 1:
        exponent = int(exponent)
    if base == 0 and exponent != 0 and type(exponent) is mpc:
        raise Singular("zero has no complex power")
    if base == 0 and real(exponent) < 0:
        raise Singular("it divides by zero")
    base = 0 if type(base) is mpc and base == 0 else base  # gmpy2 raises for any power of a complex zero
    if isinstance(exponent, int):
        if not isinstance(base, RATIONALS):
            return base**exponent
        if base in (0, 1, -1):
            return int(base) ** (exponent and 2 - exponent % 2)
        if abs(exponent) * (max(base.numerator.bit_length(), base.denominator.bit_length()) - 1) <= MOST_EXACT_BITS:
            return base**exponent if exponent >= 0 else mpq(base) ** exponent
    elif type(base) is not mpc and base < 0 and not is_whole(exponent):
        if type(exponent) is mpq and exponent.denominator % 2:
            return power(-base, exponent) * power(-1, int(exponent.numerator))
        raise Undefined(f"the negative number {show(base)} has no real power {show(exponent)}")
    spend(8)
    return inexact(base) ** exponent


def floor(value: Number) -> int:
    """A value that is whole but for rounding error counts as whole."""
    value = real(value)
    if type(value) is mpfr:
        if abs(value) > 2**MOST_EXACT_BITS:
            raise OverflowError
        value += abs(value) * (rounding_error() if meter.approximate else tiny(bits() - 12))
    result = whole(gmpy2.floor(value)) if type(value) is mpfr else int(value // 1)
    chose(result)
    return result


def square_root(value: Number, complex_allowed: bool = False) -> Number:
    if type(value) is not mpc and value < 0:
        if not complex_allowed and type(value) not in EXACT:
            if value > -tiny(bits() * 3 // 4):  # a zero, but for rounding error
                return mpfr(0)
            kind = Singular if value > -tiny(bits() // 2) else Undefined
            raise kind(f"the negative number {show(value)} has no real square root")
        return gmpy2.sqrt(mpc(value))
    if isinstance(value, RATIONALS) and gmpy2.is_square(value.numerator) and gmpy2.is_square(value.denominator):
        return mpq(gmpy2.isqrt(value.numerator), gmpy2.isqrt(value.denominator))
    return gmpy2.sqrt(value)


def magnitude(value: Numeric | tuple[Numeric, ...]) -> Real:
    """The size of the largest entry."""
    return abs(value) if isinstance(value, REAL_TYPES) else max(map(abs, entries_of(value)))


def distance(left: Numeric, right: Numeric) -> Real:
    left, right = alike(left, right)
    return max([0 if a == b else abs(a - b) for a, b in zip(entries_of(left), entries_of(right), strict=True)])


def rounding_error() -> Real:
    """The relative difference that two evaluations of one quantity may show."""
    return tiny(bits() // 3 - 6 if meter.approximate else bits() * 3 // 4)


def close(left: Operand, right: Operand) -> bool:
    """Equal, or as nearly so as rounding explains."""
    if type(left) in EXACT and type(right) in EXACT:
        return bool(left == right)
    if isinstance(left, REAL_TYPES) and isinstance(right, REAL_TYPES):
        return bool(left == right or abs(left - right) <= rounding_error() * max(abs(left), abs(right)) < INF)
    left, right = alike(left, right)
    gap = distance(left, right)
    if gap == 0 or gap == INF or (is_exact(left) and is_exact(right)):
        return bool(gap == 0)
    return bool(gap <= rounding_error() * max(magnitude(left), magnitude(right)))


def chop(value: Numeric, noise: Real) -> Array:
    """Entries no larger than the error of the method that found them are zero."""
    meter.cancelled |= 0 < magnitude(value) <= noise
    return each(lambda entry: mpfr(0) if abs(entry) <= noise else entry, value)


def show(value: object, digits: int = 7) -> str:
    if isinstance(value, Unsized):
        value = value.at(2)
    if isinstance(value, Matrix) and value.width > 1:
        return "[" + "; ".join(", ".join(show(entry, digits) for entry in row) for row in value.rows[:8]) + "]"
    if isinstance(value, Matrix | tuple):
        members = value if isinstance(value, tuple) else value.entries
        return "(" + ", ".join(show(member, digits) for member in members[:12]) + ")"
    if type(value) is mpc:
        return f"{show(value.real, digits)} {'-' if value.imag < 0 else '+'} {show(abs(value.imag), digits)}i"
    if isinstance(value, RATIONALS) and value.denominator == 1 and abs(value) < 10**30:
        return str(value)
    if isinstance(value, REAL_TYPES):
        decimal = format(mpfr(value), f".{digits}g").removesuffix(".0")
        short_fraction = type(value) is mpq and value.denominator < 10**5 and 10**digits % value.denominator
        return f"{value} ({decimal})" if short_fraction and abs(value) < 10**9 else decimal
    return "a function" if callable(value) else str(value)


def each_inexact(value: Numeric) -> Array:
    return each(inexact, value.settled() if isinstance(value, Unsized) else value)

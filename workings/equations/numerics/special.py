"""A bridge to mpmath, for what MPFR lacks. Importing it is slow, so import this module where it is used."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gmpy2
import mpmath

from workings.equations.numerics.meter import bits, spend


@contextmanager
def mpmath_at(precision: int) -> Iterator[Any]:
    with mpmath.workprec(precision):
        yield mpmath


def to_mpmath(value: Any) -> Any:
    if type(value) is gmpy2.mpc:
        return mpmath.mpc(to_mpmath(value.real), to_mpmath(value.imag))
    if gmpy2.is_infinite(gmpy2.mpfr(value)):
        return mpmath.mpf(float(value))
    top, bottom = value.as_integer_ratio()
    return mpmath.mpf(int(top)) / int(bottom)


def from_mpmath(value: Any) -> Any:
    value = mpmath.mpmathify(value)
    if isinstance(value, mpmath.mpc):
        return gmpy2.mpc(from_mpmath(value.real), from_mpmath(value.imag))
    if not mpmath.isfinite(value):
        return gmpy2.mpfr(float(value))
    negative, mantissa, exponent, _ = value._mpf_
    return gmpy2.mpfr(-mantissa if negative else mantissa) * gmpy2.exp2(exponent)


def special(name: str, *arguments: Any, **options: Any) -> Any:
    """Calls the mpmath function of that name."""
    spend(1000)
    with mpmath_at(bits() + 16):
        return from_mpmath(getattr(mpmath, name)(*map(to_mpmath, arguments), **options))

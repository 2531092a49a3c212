"""A bridge to mpmath, for what MPFR lacks. It is imported on first use, as that is slow."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Protocol

import gmpy2

from .meter import Number, Real, bits, meter, spend, tiny


class Foreign(Protocol):
    """One of mpmath's numbers."""

    real: "Foreign"
    imag: "Foreign"
    _mpf_: tuple[int, int, int, int]

    def __float__(self) -> float: ...


@contextmanager
def mpmath_at(precision: int) -> Iterator[ModuleType]:
    with import_module("mpmath").workprec(precision):
        yield import_module("mpmath")


def to_mpmath(value: Number) -> Foreign:
    mpmath = import_module("mpmath")
    if type(value) is gmpy2.mpc:
        return mpmath.mpc(to_mpmath(value.real), to_mpmath(value.imag))
    if gmpy2.is_infinite(gmpy2.mpfr(value)):
        return mpmath.mpf(float(value))
    top, bottom = value.as_integer_ratio()
    return mpmath.mpf(int(top)) / int(bottom)


def from_mpmath(value: Foreign) -> Number:
    mpmath = import_module("mpmath")
    value = mpmath.mpmathify(value)
    if isinstance(value, mpmath.mpc):
        return gmpy2.mpc(from_mpmath(value.real), from_mpmath(value.imag))
    if not mpmath.isfinite(value):
        return gmpy2.mpfr(float(value))
    negative, mantissa, exponent, _ = value._mpf_
    return gmpy2.mpfr(-mantissa if negative else mantissa) * gmpy2.exp2(exponent)


def incomplete(name: str, *arguments: Real) -> Real:
    """The regularised "gammainc" or "betainc": incomplete("betainc", 1, 1, 0, x) is x."""
    spend(1000 + int(max(arguments[:-2])) // 16)  # its series grows with the shapes
    with mpmath_at(bits() + 16) as mpmath:
        share = from_mpmath(getattr(mpmath, name)(*map(to_mpmath, arguments), regularized=True))
    meter.faint |= share * (1 - share) < tiny(40)
    return share

"""The state of an evaluation: its precision, the work it may still do, and what it met on the way."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import gmpy2
from gmpy2 import mpc, mpfr, mpq, mpz

from .refusals import TooLarge

if TYPE_CHECKING:  # int / int is a float. At run time these aliases say what an operator takes, and none takes that
    Real: TypeAlias = mpfr | int | mpq | mpz | float
else:
    Real = mpfr | int | mpq | mpz
Number: TypeAlias = Real | mpc
Result = TypeVar("Result")
BITS = 128
MOST_BITS = 20_000


@dataclass(slots=True)
class _Meter:
    left: int = 0  # units of work, each about one arithmetic operation, so that a verdict does not depend on the clock
    points: int = 0  # how many points the claim has been tried at
    approximate: bool = False  # a method ran that is only good to `tolerance()`
    cancelled: bool = False  # a difference came out as zero, perhaps only for want of digits
    faint: bool = False  # a term such as exp(-700) arose, which a sum may have lost without trace
    landmarks: Sequence[Real] = ()  # places where a narrow peak is likely to be
    branch: int = 0  # a hash of the choices made by cases and bars: where it changes, a function may have a kink


meter = _Meter()


def spend(work: int) -> None:
    meter.left -= work
    if meter.left < 0:
        raise TooLarge("it takes too much work to evaluate")


class allowance(AbstractContextManager[None]):
    """Lets a part of the evaluation use at most `work` of what is left."""

    def __init__(self, work: int) -> None:
        self.granted = min(work, meter.left)

    def __enter__(self) -> None:
        self.kept, meter.left = meter.left - self.granted, self.granted

    def __exit__(self, *_: object) -> None:
        meter.left = self.kept + max(meter.left, 0)


def chose(choice: Hashable) -> None:
    meter.branch = hash((meter.branch, choice)) or 1


def traced(evaluate: Callable[..., Result], *arguments: object) -> tuple[Result, int]:
    """The value and the branch that gave it. The choices are kept from the caller's own branch."""
    outer, meter.branch = meter.branch, 0
    try:
        return evaluate(*arguments), meter.branch
    finally:
        meter.branch = outer


def bits() -> int:
    return gmpy2.get_context().precision


def precision(wanted: int) -> AbstractContextManager[object]:
    """A context manager in which arithmetic has that many bits and raises where it has no answer."""
    if wanted > MOST_BITS:
        raise TooLarge("it needs too many digits to evaluate")
    return gmpy2.context(precision=wanted, trap_overflow=True, trap_invalid=True, trap_divzero=True)


@cache
def tiny(exponent: int) -> Real:
    """Two to the minus `exponent`: tiny(3) is 0.125."""
    return gmpy2.mul_2exp(mpfr(1), -exponent) if exponent >= 0 else mpfr(2**-exponent)


def tolerance() -> Real:
    """The relative error that an approximate method must reach. It shrinks as the precision grows."""
    meter.approximate = True
    return tiny(bits() // 3)

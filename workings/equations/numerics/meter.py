"""The state of an evaluation: its precision, the work it may still do, and what it met on the way."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import gmpy2

from workings.equations.errors import TooLarge

BITS = 128
MOST_BITS = 20_000


class _Meter(threading.local):
    left = 0  # units of work, each about one arithmetic operation, so that a verdict does not depend on the clock
    approximate = False  # a method ran that is only good to `tolerance()`
    cancelled = False  # a difference came out as zero, perhaps only for want of digits
    landmarks: Sequence[Any] = ()  # places where a narrow peak is likely to be
    branch = 0  # a hash of the choices made by cases, bars and the like: where it changes, a function may have a kink


meter = _Meter()


def spend(work: int) -> None:
    meter.left -= work
    if meter.left < 0:
        raise TooLarge("it takes too much work to evaluate")


@contextmanager
def allowance(work: int) -> Iterator[None]:
    """Lets a part of the evaluation use at most `work` of what is left."""
    granted = min(work, meter.left)
    kept, meter.left = meter.left - granted, granted
    try:
        yield
    finally:
        meter.left = kept + max(meter.left, 0)


def chose(choice: Any) -> None:
    meter.branch = hash((meter.branch, choice)) or 1


def traced(evaluate: Callable[..., Any], *arguments: Any) -> tuple[Any, int]:
    """The value and the branch that gave it. The choices are kept from the caller's own branch."""
    outer, meter.branch = meter.branch, 0
    try:
        return evaluate(*arguments), meter.branch
    finally:
        meter.branch = outer


def bits() -> int:
    return gmpy2.get_context().precision


def precision(wanted: int) -> Any:
    """A context manager in which arithmetic has that many bits and raises where it has no answer."""
    if wanted > MOST_BITS:
        raise TooLarge("it needs too many digits to evaluate")
    return gmpy2.context(precision=wanted, trap_overflow=True, trap_invalid=True, trap_divzero=True)


def tiny(exponent: int) -> Any:
    return gmpy2.mul_2exp(gmpy2.mpfr(1), -exponent) if exponent >= 0 else gmpy2.mpfr(2**-exponent)


def tolerance() -> Any:
    """The relative error that an approximate method must reach. It shrinks as the precision grows."""
    meter.approximate = True
    return tiny(bits() // 3)

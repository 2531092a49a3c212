"""Compares two sides at one point. A difference counts only if it stays the same when the precision is raised."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from gmpy2 import get_context, mpfr

from workings.equations.errors import Inconclusive, Refuted, Singular, Undefined
from workings.equations.numerics.matrix import alike
from workings.equations.numerics.meter import BITS, allowance, meter, precision, tiny
from workings.equations.numerics.numbers import INF, close, distance, is_exact, magnitude, rounding_error, show
from workings.equations.operators.logic import pairs
from workings.equations.sampling.points import Point

Sides = Callable[[Point], tuple[Any, Any]]
PRECISIONS = (BITS, 2 * BITS, 4 * BITS, 8 * BITS)
NEGLIGIBLE = 1e-25
WILD_WORK = 25_000


class Outcome(NamedTuple):
    sign: int | None  # of right minus left, in the worst entry; None where rounding hides it at a wild point
    left: Any
    right: Any


@contextmanager
def trial(point: Point, work: int = WILD_WORK) -> Iterator[None]:
    """Adds the point's values to a fault. A wild point is passed over if it is only too hard to compute at."""
    lenient = point.wild or point.spare
    meter.landmarks = [*point.problem.landmarks, *(value for value in point.values.values() if type(value) is mpfr)]
    try:
        with allowance(work if lenient else meter.left):
            yield
    except (Inconclusive, Undefined, Refuted) as error:
        if not (lenient and isinstance(error, Inconclusive | Singular)):
            where = point.describe()
            raise type(error)(f"{error}\nat {where}" if where else str(error)) from error


def both_sides(point: Point) -> tuple[Any, Any]:
    left, right = point.problem.trees[:2]
    return point.env.value(left), point.env.value(right)


def margin(left: Any, right: Any) -> tuple[Any, Any]:
    """By how much the right side exceeds the left in the worst entry, and the size of that entry."""
    gaps = [(0 if a == b else b - a, max(abs(a), abs(b))) for a, b in pairs(left, right)]
    return min(gaps, key=lambda gap: gap[0])


def compare(point: Point, sides: Sides, ordered: bool, ties_matter: bool = False) -> Outcome:
    earlier = None
    for digits in PRECISIONS:
        with precision(digits):
            meter.approximate = meter.cancelled = False
            try:
                left, right = sides(point if digits == BITS else point.refined())
            except Singular:
                if digits == PRECISIONS[-1] or point.wild or point.spare:
                    raise
                continue
            if point.wild and get_context().underflow:
                return Outcome(None, left, right)
            if ordered:
                gap, size = margin(left, right)
                tied = gap == 0 or (abs(gap) < INF and abs(gap) <= rounding_error() * size and not is_exact(gap))
            else:
                left, right = alike(left, right)
                gap, size, tied = distance(left, right), max(magnitude(left), magnitude(right)), close(left, right)
            outcome = Outcome(0 if tied else 1 if gap > 0 else -1, left, right)
            if is_exact(left) and is_exact(right) and not (meter.approximate or meter.cancelled):
                return outcome
            if tied:
                if not ties_matter or meter.approximate or digits == PRECISIONS[-1]:
                    return outcome._replace(sign=None) if point.wild else outcome
                earlier = None
                continue
            if ordered and gap > 0 and (gap > 1e-12 or not ties_matter):
                return outcome
            if point.wild and (abs(gap) < NEGLIGIBLE or abs(gap) == INF or (earlier and meter.cancelled)):
                return outcome._replace(sign=None)
            if abs(gap) < NEGLIGIBLE and meter.cancelled and meter.approximate:
                return outcome._replace(sign=None)
            doubtful = abs(gap) < NEGLIGIBLE or meter.cancelled
            if earlier is not None and (gap == earlier or abs(gap - earlier) < abs(gap) / 1000):
                if not doubtful or meter.approximate or digits == PRECISIONS[-1]:
                    return outcome
            elif earlier is not None and abs(gap) < min(abs(earlier) * tiny(16), 1e-12):
                return outcome._replace(sign=None if point.wild else 0)
            earlier = gap
    if point.wild:
        return Outcome(None, None, None)
    raise Inconclusive("the values do not settle as the precision is raised")


def refutation(left: Any, right: Any) -> Refuted:
    digits = next((count for count in (7, 12, 20, 40) if show(left, count) != show(right, count)), 7)
    return Refuted(f"the left side is {show(left, digits)} and the right side is {show(right, digits)}")

"""The ordinary points of a claim: as many as the work that they take allows."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse

from ..core.problem import Problem
from ..core.sets import Empty
from ..numerics.meter import meter
from ..numerics.refusals import Impossible
from .conditions import meet
from .point import MOST_POINTS, Point

ENOUGH_WORK = {3: 60_000, 4: 20_000, 6: 4_000}  # after that many points, this much work is enough
MOST_ATTEMPTS = 200


def settled(point: Point) -> Point | None:
    """The point with all its values drawn and the conditions met, if that can be done."""
    names = point.problem.sampled
    with suppress(Empty):
        for name in filterfalse(point.problem.is_random, names):
            point.value(name)
        if found := meet(point):
            for name in filter(point.problem.is_random, names):
                found.value(name)
            found.placed = {}
            return found
    return None


def refined(point: Point) -> Point:
    """The same point at the precision now in force."""
    fresh = type(point)(point.problem, point.seed, point.index, point.attempt)
    fresh.tightness = point.tightness
    again = settled(fresh) or point.moved({})
    again.wild |= point.wild
    return again.moved(point.placed) if point.placed else again


def points(
    problem: Problem, seed: int, most: int = MOST_POINTS, effort: int = 1, kind: type[Point] = Point
) -> Iterator[Point]:
    """A claim with no free symbol has one."""
    if not problem.sampled and not problem.random:
        yield kind(problem, seed, 0)
        return
    at_start, found, missed = meter.left, 0, 0
    for index in range(most):
        if any(found >= count and at_start - meter.left > work * effort for count, work in ENOUGH_WORK.items()):
            return
        point = next(filter(None, (settled(kind(problem, seed, index, each)) for each in range(MOST_ATTEMPTS))), None)
        found, missed = found + bool(point), missed + (not point)
        if missed > 2 and not found:
            raise Impossible("no values were found that meet the Given lines")
        if point:
            yield point

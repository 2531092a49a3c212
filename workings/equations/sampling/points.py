"""The ordinary points of a claim: as many as the work that they take allows."""

from collections.abc import Iterator

from ..core.problem import Problem
from ..core.sets import Empty
from ..numerics.meter import meter
from ..numerics.refusals import Impossible
from .conditions import meet
from .point import MOST_POINTS, Point

LEAST_POINTS = 3
ENOUGH_WORK = {3: 60_000, 4: 20_000, 5: 20_000, 6: 4_000}  # after that many points, this much work is enough
MOST_ATTEMPTS = 200
NO_VALUES = "no values were found that meet the Given lines"


def settled(point: Point) -> Point | None:
    """The point with all its values drawn and the conditions met, if that can be done."""
    names, random = point.problem.sampled, point.problem.sampled_random
    try:
        for name in names:
            if name not in random:
                point.value(name)
        if found := meet(point):
            for name in random:
                found.value(name)
            found.placed = {}
    except Empty:
        return None
    return found


def refined(point: Point) -> Point:
    """The same point at the precision now in force."""
    fresh = type(point)(point.problem, point.seed, point.index, point.attempt)
    fresh.tightness, fresh.collapse = point.tightness, point.collapse
    again = settled(fresh) or point.moved({})
    again.wild |= point.wild
    return again.moved(point.placed) if point.placed else again


def points(
    problem: Problem, seed: int, most: int = MOST_POINTS, effort: int = 1, kind: type[Point] = Point
) -> Iterator[Point]:
    """A claim in which nothing varies has one."""
    if not (problem.sampled or problem.generic or any(part.draws for part in problem.parts)):
        only = kind(problem, seed, 0)
        if problem.random and not meet(only):
            raise Impossible(NO_VALUES)
        yield only
        return
    at_start, found, missed = meter.left, 0, 0
    for index in range(most):
        if found >= LEAST_POINTS and at_start - meter.left > ENOUGH_WORK[min(found, 6)] * effort:
            return
        point = next(filter(None, (settled(kind(problem, seed, index, each)) for each in range(MOST_ATTEMPTS))), None)
        found, missed = found + bool(point), missed + (not point)
        if missed > 2 and not found:
            raise Impossible(NO_VALUES)
        if point:
            yield point

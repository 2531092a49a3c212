"""The ordinary points of a claim: as many as the work that they take allows."""

from collections.abc import Iterator

from ..core.problem import Problem
from ..core.sets import Empty
from ..notation.logic import Relation
from ..numerics.meter import meter
from ..numerics.refusals import Impossible, Inconclusive
from .conditions import meet
from .point import MOST_POINTS, Point

LEAST_POINTS = 3
ENOUGH_WORK = {3: 60_000, 4: 20_000, 5: 20_000, 6: 4_000}  # after that many points, this much work is enough
MOST_ATTEMPTS = 200
NO_VALUES = "no values were found that meet the Given lines"
BY_CHANCE = "a relation between averages is not imposed; give each a value, as in P(A) = a, P(A, B) = ab"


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


def _no_values(problem: Problem) -> Inconclusive:
    """Only an average with a stated value is imposed. Any other condition on averages can hold only by chance."""
    relations = [part for condition in problem.conditions for part in condition.all(Relation)]
    between = (all(any(part.averages for part in side.parts) for side in each.children) for each in relations)
    return Inconclusive(BY_CHANCE) if problem.generic and any(between) else Impossible(NO_VALUES)


def points(
    problem: Problem, seed: int, most: int = MOST_POINTS, effort: int = 1, kind: type[Point] = Point
) -> Iterator[Point]:
    """A claim in which nothing varies has one."""
    if not (problem.sampled or problem.generic or any(part.draws for part in problem.parts)):
        only = kind(problem, seed, 0)
        if problem.random and not meet(only):
            raise _no_values(problem)
        yield only
        return
    at_start, found, missed = meter.left, 0, 0
    sizes = [name for name in problem.sampled if name in problem.sizes] if problem.conditions else []
    for index in range(most):
        if found >= LEAST_POINTS and at_start - meter.left > ENOUGH_WORK[min(found, 6)] * effort:
            return
        point = next(filter(None, (settled(kind(problem, seed, index, each)) for each in range(MOST_ATTEMPTS))), None)
        found, missed = found + bool(point), missed + (not point)
        if missed > 2 and not found:
            raise _no_values(problem)
        sizes = sizes if not point or all(point.value(name) == 1 for name in sizes) else []
        if sizes and found == LEAST_POINTS and kind is Point:
            raise Inconclusive("the Given lines could be met only where every size is 1")
        if point:
            yield point

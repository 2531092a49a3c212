"""Points that chance would miss: a symbol at or beside a printed number, next to an open end, or very far out."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from gmpy2 import mpq

from workings.equations.numerics.numbers import INF
from workings.equations.numerics.roots import attempt
from workings.equations.problem import Problem
from workings.equations.sampling import conditions
from workings.equations.sampling.coordinates import Coordinates
from workings.equations.sampling.domains import Integers, Interval
from workings.equations.sampling.points import Point
from workings.equations.tree import INFINITY, walk

BESIDE = mpq(1, 1024)  # exact as a float, so that tied code gets the same point
MOST_SYMBOLS = 4
WORK = 60_000
PIECEWISE = ("cases", "indicator", "maximum", "minimum", "absolute", "sign", "floor", "ceiling", "limit")


def has_thresholds(problem: Problem) -> bool:
    """Whether the claim can be true on one range of a symbol and false on another."""
    sums = (part for tree in problem.all_trees for part in walk(tree) if part.op == "over" and part.args[2])
    return not problem.ops.isdisjoint(PIECEWISE) or any(INFINITY in part.args[2].args for part in sums)


def movable(point: Point) -> list[str]:
    """The symbols that no Given equation holds in place, and that size no array."""
    problem = point.problem
    equations = filter(conditions.is_equation, conditions.atoms(problem.conditions))
    held = {name for equation in equations for name in problem.names_in(equation)} | problem.sizes
    return [name for name in problem.sampled if name not in held and not problem.is_random(name)]


def is_allowed(point: Point) -> bool:
    inside = attempt(lambda _: all(map(point.allows, point.problem.sampled)), None)
    return bool(inside) and conditions.hold(point, equations_too=False)


def _placed(point: Point, name: str, values: list[Any], wild: bool = False) -> Iterator[Point]:
    domain = point.domain(name)
    for value in filter(domain.contains, dict.fromkeys(values)):
        moved = point.moved({name: value})
        moved.spare, moved.wild = True, wild
        if is_allowed(moved):
            yield moved


def _numbers(point: Point, kind: type) -> list[str]:
    names = [name for name in movable(point) if not point.problem.declarations[name].span]
    return [name for name in names if isinstance(point.domain(name), kind)][-MOST_SYMBOLS:]


def at_ends(point: Point) -> Iterator[Point]:
    """Where an integral diverges, if its domain was declared too wide."""
    for name in _numbers(point, Interval):
        domain = point.domain(name)
        yield from _placed(point, name, [domain.low + BESIDE, domain.high - BESIDE])


def at_landmarks(point: Point) -> Iterator[Point]:
    """Where a case, a threshold or a radius of convergence is likely to change."""
    yield from at_ends(point)
    printed, names = point.problem.landmarks, _numbers(point, Interval)
    for name in names:
        others = [point.value(other) for other in names if other != name]
        beside = [mark + way * BESIDE for mark in printed for way in (1, -1)]
        yield from _placed(point, name, [*map(mpq, printed), *others, *beside])
    for name in _numbers(point, Integers):
        yield from _placed(point, name, [int(mark) + way for mark in printed for way in (0, 1, -1)], wild=True)


def far_out(point: Point) -> Iterator[Point]:
    for name in _numbers(point, Interval):
        domain, sizes = point.domain(name), [mpq(10) ** power for power in (-30, -12, -7, 8, 15, 30)]
        origins = [end for end in (domain.low, domain.high) if abs(end) < INF] or [0]
        yield from _placed(point, name, [at + way * size for at in origins for size in sizes for way in (1, -1)], True)
    for name in _numbers(point, Integers):
        yield from _placed(point, name, [300, 800, 2500, 10**9], wild=True)


def first_integers(point: Point) -> Iterator[Point]:
    for name in _numbers(point, Integers)[:2]:
        yield from _placed(point, name, list(islice(point.domain(name).members(), 100)), wild=True)


def all_alike(point: Point) -> Iterator[Point]:
    """Every entry of every symbol at 0, 1 or -1, and then each symbol alone at 0."""
    names = Coordinates(point, movable(point)).names
    for chosen, value in [(names, value) for value in (0, 1, -1) if names] + [([name], 0) for name in names[:4]]:
        coordinates = Coordinates(point, chosen)
        moved = coordinates.at([mpq(value)] * len(coordinates.start))
        moved.spare = True
        if is_allowed(moved):
            yield moved

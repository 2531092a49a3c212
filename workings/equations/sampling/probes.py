"""Points that random draws would miss: beside a printed number, next to an open end, or very far out."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from gmpy2 import mpq

from ..core.problem import Problem
from ..core.sets import Integers, Interval
from ..notation.arithmetic import INFINITY
from ..notation.sums import Over
from ..numerics.meter import Real
from ..numerics.numbers import INF, real
from .conditions import in_equations, is_allowed
from .coordinates import Coordinates
from .point import LOPSIDED, Point
from .points import settled
from .poles import borders
from .special import special_points

NumberSet = TypeVar("NumberSet", Interval, Integers)
BESIDE = mpq(1, 1024)  # exact as a float, so that tied code gets the same point
MOST_SYMBOLS, LONG = 4, 200
WORK = 60_000
TIGHT_DISTRIBUTIONS, LOPSIDED_SPACES = 16, 400


def has_thresholds(problem: Problem) -> bool:
    """Whether the claim can be true on one range of a symbol and false on another."""
    series = (INFINITY in part.among.children for part in problem.parts if isinstance(part, Over) and part.among)
    return any(kind.piecewise for kind in problem.kinds) or any(series)


def movable(point: Point) -> list[str]:
    """The symbols that no Given equation holds in place, and that size no array."""
    problem = point.problem
    held = problem.sizes.union(in_equations(problem))
    return [name for name in problem.sampled if name not in held and not problem.is_random(name)]


def _placed(point: Point, name: str, values: Iterable[Real], wild: bool = False) -> Iterator[Point]:
    for value in filter(point.domain(name).contains, dict.fromkeys(values)):
        moved = point.moved({name: value})
        moved.spare, moved.wild = True, wild
        if is_allowed(moved):
            yield moved


def _numbers(point: Point, kind: type[NumberSet]) -> dict[str, NumberSet]:
    names = [name for name in movable(point) if not point.problem.variables[name].span]
    return dict([(name, domain) for name in names if isinstance(domain := point.domain(name), kind)][-MOST_SYMBOLS:])


def at_ends(point: Point) -> Iterator[Point]:
    """Where an integral diverges, if its domain was declared too wide."""
    for name, domain in _numbers(point, Interval).items():
        yield from _placed(point, name, [domain.low + BESIDE, domain.high - BESIDE])


def at_landmarks(point: Point) -> Iterator[Point]:
    """Where a case, a threshold or a radius of convergence is likely to change."""
    yield from at_ends(point)
    for border in borders(point, movable(point)):
        border.spare = True
        yield border
    printed, names = point.problem.landmarks, _numbers(point, Interval)
    for name in names:
        others = [real(point.value(other)) for other in names if other != name]
        beside = [mark + way * BESIDE for mark in printed for way in (1, -1)]
        yield from _placed(point, name, [*map(mpq, printed), *others, *beside])
    for name in _numbers(point, Integers):
        yield from _placed(point, name, [int(mark) + way for mark in printed for way in (0, 1, -1)], wild=True)


def far_out(point: Point) -> Iterator[Point]:
    sizes = [mpq(10) ** power for power in (-30, -12, -7, 8, 15, 30)]
    for name, domain in _numbers(point, Interval).items():
        origins = [end for end in (domain.low, domain.high) if abs(end) < INF] or [0]
        yield from _placed(point, name, [at + way * size for at in origins for size in sizes for way in (1, -1)], True)
    for name in _numbers(point, Integers):
        yield from _placed(point, name, [300, 800, 2500, 10**9], wild=True)


def first_integers(point: Point) -> Iterator[Point]:
    for name, domain in list(_numbers(point, Integers).items())[:2]:
        yield from _placed(point, name, list(islice(domain.members(), 100)), wild=True)


def all_alike(point: Point) -> Iterator[Point]:
    """Every entry of every symbol at 0, at 1, and at -1."""
    coordinates = Coordinates(point, movable(point))
    for value in (0, 1, -1) if coordinates.start else ():
        moved = coordinates.at([mpq(value)] * len(coordinates.start))
        moved.spare = True
        if is_allowed(moved):
            yield moved


def long_arrays(point: Point) -> Iterator[Point]:
    """Where a bound that has a constant in place of √n or log n gives way."""
    long, problem = Point(point.problem, point.seed, point.index), point.problem
    long.values = {name: LONG for name in problem.sampled if name in problem.sizes and long.domain(name).contains(LONG)}
    if long.values and not problem.random and (found := settled(long)):
        found.placed, found.wild = dict(found.values), True
        yield from (found, *all_alike(found), *special_points([found]))


def lopsided(point: Point) -> Iterator[Point]:
    """Further probability spaces, in which the chances differ by powers of ten, as in the base-rate fallacy."""
    for attempt in range(LOPSIDED_SPACES) if point.problem.generic else ():
        if found := settled(Point(point.problem, point.seed, LOPSIDED, attempt)):
            found.spare = True
            yield found


def tight(point: Point) -> Iterator[Point]:
    """Variables put on two or three points, where bounds such as Chebyshev's are reached."""
    for tightness in range(1, TIGHT_DISTRIBUTIONS + 1) if point.problem.generic else ():
        moved = point.moved({})
        moved.tightness, moved.spare = tightness, True
        if is_allowed(moved):
            yield moved

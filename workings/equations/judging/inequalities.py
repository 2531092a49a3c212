"""Judges an inequality at the sampled points, at probes, and where a search finds the sides closest."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from gmpy2 import mpfr, mpq

from ..core.problem import Problem
from ..numerics.matrix import Numeric
from ..numerics.meter import Real, allowance
from ..numerics.numbers import INF, distance, is_exact
from ..numerics.refusals import Inconclusive, Undefined
from ..numerics.roots import attempt
from ..sampling import probes
from ..sampling.conditions import is_allowed
from ..sampling.coordinates import Coordinates
from ..sampling.point import Point
from ..sampling.points import points
from .compare import WILD_WORK, both_sides, compare, margin, refutation, trial, try_all

SEARCH_WORK, TIGHT_WORK = 7_000, 250_000
PROBE_WORK = {
    probes.all_alike: 10_000,
    probes.at_landmarks: 10_000,
    probes.first_integers: 4_000,
    probes.far_out: 70_000,
    probes.long_arrays: 40_000,
    probes.lopsided: 250_000,
}


def judge_inequality(problem: Problem, seed: int, kind: str) -> None:
    strict, flipped = kind in "<>", kind in (">", r"\geq")
    margins: dict[Point, Real] = {}  # relative to the size of the sides

    def sides(point: Point) -> tuple[Numeric, Numeric]:
        left, right = both_sides(point)
        return (right, left) if flipped else (left, right)

    def relative(difference: Real, size: Real) -> Real:
        return difference / mpfr(size) if 0 < size < INF else difference

    def test(point: Point) -> None:
        with trial(point, PROBE_WORK[probes.far_out] if point.spare else WILD_WORK):
            sign, low, high = compare(point, sides, ordered=True, ties_matter=strict and not point.wild)
            if sign is not None and sign < strict:
                raise refutation(high, low) if flipped else refutation(low, high)
            searchable = point.tightness or point.collapse or not (point.special or point.spare)
            if sign is not None and not point.wild and searchable:
                margins[point] = relative(*margin(low, high))

    try_all(points(problem, seed, effort=20 if problem.generic else 1), test)  # no search moves a random space
    if not margins or not (problem.sampled or problem.generic):
        return
    first, ordinary = next(iter(margins)), [point for point in margins if not point.collapse]
    for probe, work in PROBE_WORK.items():
        with suppress(Inconclusive), allowance(work):
            for point in probe(first):
                test(point)
    with suppress(Inconclusive), allowance(TIGHT_WORK):
        for point in (moved for base in ordinary for moved in probes.tight(base)):
            test(point)
    nearest = min(margins, key=lambda point: margins[point] if 0 < margins[point] < INF else INF)
    ends = (
        _closest(first, lambda at: margin(*sides(at))[0]),
        _closest(nearest, lambda at: relative(*margin(*sides(at)))),
    )
    for point in (*ends[0], *ends[1]):
        with suppress(Undefined):  # the search is drawn to the edge of where the sides have values
            test(point)


def seek_equality(start: Point) -> None:
    """Looks for a place where two sides that should differ are equal."""
    for point in (
        *probes.all_alike(start),
        *probes.first_integers(start),
        *_closest(start, lambda point: distance(*both_sides(point)) ** 2),
    ):
        with suppress(Undefined), trial(point):
            left, right = both_sides(point)
            if is_exact((left, right)) and distance(left, right) == 0:
                raise refutation(left, right)


def _closest(point: Point, gap: Callable[[Point], Real]) -> Iterator[Point]:
    """Where a search along each coordinate in turn ends, and that place in round numbers."""
    coordinates = Coordinates(point, probes.movable(point))
    if not coordinates.start:
        return
    place: list[Real] = [mpfr(number) for number in coordinates.start]

    def measured(index: int, value: Real) -> Real:
        moved = coordinates.at([*place[:index], value, *place[index + 1 :]])
        result = attempt(gap, moved) if abs(value) < 1e6 and is_allowed(moved) else None
        return INF if result is None else result

    with suppress(Inconclusive), allowance(SEARCH_WORK):
        best, steps = measured(0, place[0]), [(abs(number) + 0.1) / 2 for number in place]
        for turn in range(max(24, 4 * len(place))):
            index = turn % len(place)
            here, step = place[index], steps[index]
            tried = {there: measured(index, there) for there in (here - step, here + step)}
            below, above = tried[here - step], tried[here + step]
            if max(below, above, abs(best)) < INF and min(below, above) > -INF and below + above > 2 * best:
                vertex = here + step * (below - above) / (2 * (below + above - 2 * best))
                tried[vertex] = measured(index, vertex)
            there = min(tried, key=tried.__getitem__)
            steps[index] = 2 * abs(there - here) if tried[there] < best else step / 4
            if tried[there] < best:
                place[index], best = there, tried[there]
            if best < -1e-9 or max(steps) < 1e-9 or steps[index] < 1e-30:
                break
    for numbers in (place, list[Real](mpq(round(number * 840), 840) for number in place)):
        moved = coordinates.at(numbers)
        moved.wild = True
        if is_allowed(moved):
            yield moved

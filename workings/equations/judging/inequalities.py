"""Judges an inequality at the sampled points, at probes, and where a search finds the sides closest."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from gmpy2 import mpfr, mpq

from workings.equations.errors import Inconclusive, Undefined
from workings.equations.judging.compare import WILD_WORK, both_sides, compare, margin, refutation, trial
from workings.equations.numerics.meter import allowance
from workings.equations.numerics.numbers import INF, distance, is_exact
from workings.equations.numerics.roots import attempt
from workings.equations.problem import Problem
from workings.equations.sampling import probes
from workings.equations.sampling.coordinates import Coordinates
from workings.equations.sampling.points import Point, points

SEARCH_WORK = 7_000
PROBE_WORK = {
    probes.all_alike: 10_000,
    probes.at_landmarks: 10_000,
    probes.first_integers: 4_000,
    probes.far_out: 70_000,
}


def judge(problem: Problem, kind: str, seed: int) -> None:
    strict, flipped = kind in "<>", kind in (">", r"\geq")
    smaller, larger = problem.trees[::-1] if flipped else problem.trees

    def sides(point: Point) -> tuple[Any, Any]:
        return point.env.value(smaller), point.env.value(larger)

    def test(point: Point) -> tuple[Any, Any] | None:
        with trial(point, PROBE_WORK[probes.far_out] if point.spare else WILD_WORK):
            sign, low, high = compare(point, sides, ordered=True, ties_matter=strict and not point.wild)
            if sign is not None and sign < strict:
                raise refutation(high, low) if flipped else refutation(low, high)
            return None if point.wild or sign is None else margin(low, high)
        return None

    def gap(relative: bool) -> Callable[[Point], Any]:
        def measure(point: Point) -> Any:
            difference, size = margin(*sides(point))
            return difference / mpfr(size) if relative and 0 < size < INF else difference

        return measure

    effort = 20 if any(each.lawless for each in problem.declarations.values()) else 1  # no search moves a random space
    tried = [(point, found) for point in points(problem, seed, effort=effort) if (found := test(point))]
    if not problem.sampled or not tried:
        return
    open_gaps = [(point, found) for point, found in tried if 0 < found[0] < INF] or tried
    nearest = min(open_gaps, key=lambda each: each[1][0] / mpfr(each[1][1]) if 0 < each[1][1] < INF else 1)[0]
    for probe, work in PROBE_WORK.items():
        with suppress(Inconclusive), allowance(work):
            for point in probe(tried[0][0]):
                test(point)
    for point in (*_closest(tried[0][0], gap(False)), *_closest(nearest, gap(True))):
        with suppress(Undefined):  # undefined at one exact place: a set of measure zero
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


def _closest(point: Point, gap: Callable[[Point], Any]) -> Iterator[Point]:
    """Where a search along each coordinate in turn ends, and that place in round numbers."""
    coordinates = Coordinates(point, probes.movable(point))
    if not coordinates.start:
        return
    place = [mpfr(number) for number in coordinates.start]

    def measured(index: int, value: Any) -> Any:
        moved = coordinates.at([*place[:index], value, *place[index + 1 :]])
        result = attempt(gap, moved) if abs(value) < 1e6 and probes.is_allowed(moved) else None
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
    for numbers in (place, [mpq(round(number * 840), 840) for number in place]):
        moved = coordinates.at(numbers)
        moved.wild = True
        if probes.is_allowed(moved):
            yield moved

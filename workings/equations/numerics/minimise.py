"""Minima of a function of one number, over a grid that spans all scales, and of several, by Newton's method."""

from collections.abc import Callable

import gmpy2
from gmpy2 import mpfr

from .linear import eigenpairs, inner, length
from .meter import Real, bits, spend, tiny, traced
from .numbers import INF
from .refusals import Inconclusive, Singular, Undefined
from .shapes import build

Objective = Callable[[list[Real]], Real]
SCALES = [10.0**power for power in (-9, -6, -4, -3)] + [10 ** (k / 6 - 2.01) for k in range(27)] + [1e3, 1e4, 1e6, 1e9]


def grid(low: Real, high: Real) -> list[Real]:
    """Places strictly between the ends, in order, that come near both and cover the scales between."""
    if low > -INF and high < INF:
        shares = [*SCALES[:4], *((k + 0.493) / 40 for k in range(40)), *(1 - share for share in SCALES[3::-1])]
        return [low + (high - low) * mpfr(share) for share in shares]
    if low > -INF or high < INF:
        return sorted(low + mpfr(scale) if low > -INF else high - mpfr(scale) for scale in SCALES)
    return sorted(mpfr(sign * scale) for scale in SCALES[2:] for sign in (-1, 1))


def dip_towards(function: Callable[[Real], Real], end: Real, start: Real) -> list[Real]:
    """Three places around a minimum that lies beyond the grid, up to 20 powers of ten from the start; or none."""
    places = [start * 10**power if abs(end) == INF else end + (start - end) / 10**power for power in range(21)]
    values = [function(place) for place in places]
    at = values.index(min(values))
    rises = 0 < at < 20 and values[at] + abs(values[at]) * tiny(bits() // 2) < values[at + 1] < INF
    return sorted(places[at - 1 : at + 2]) if rises else []


def golden_section(function: Callable[[Real], Real], low: Real, high: Real, accuracy: Real) -> tuple[Real, Real]:
    """The place and value of a minimum between the two."""
    share = (gmpy2.sqrt(mpfr(5)) - 1) / 2
    floor = (high - low) * tiny(12)
    left, right = high - share * (high - low), low + share * (high - low)
    at_left, at_right = function(left), function(right)
    while high - low > accuracy * max(abs(left), floor):
        spend(6)
        if at_left <= at_right:
            high, right, at_right = right, left, at_left
            left = high - share * (high - low)
            at_left = function(left)
        else:
            low, left, at_left = left, right, at_right
            right = low + share * (high - low)
            at_right = function(right)
    return (left, at_left) if at_left <= at_right else (right, at_right)


def local_minima(function: Callable[[Real], Real], places: list[Real], accuracy: Real) -> list[tuple[Real, Real]]:
    """The places and values of the lowest few dips among the places, refined. The lowest comes first."""
    values = [function(place) for place in places]
    dips = [k for k, value in enumerate(values) if value < INF and value <= min(values[max(k - 1, 0) : k + 2])]
    found = []
    for k in sorted(dips, key=values.__getitem__)[:3]:
        refined = golden_section(function, places[max(k - 1, 0)], places[min(k + 1, len(places) - 1)], accuracy)
        found.append(refined if refined[1] < values[k] else (places[k], values[k]))
    return sorted(found, key=lambda pair: pair[1])


def descend(objective: Objective, start: list[Real], accuracy: Real, smooth: bool = False) -> tuple[list[Real], Real]:
    """A local minimum. Kinks along the axes, such as the lasso's, are found one coordinate at a time."""
    place = list(start)
    value, branch = traced(objective, place)
    for _ in range(150):
        before = place
        if branch and not smooth:
            place, value = _sweep(objective, place, value)
        free = [index for index, entry in enumerate(place) if entry != 0 or smooth or not branch]
        step = _newton_step(objective, place, value, free) if free else [0] * len(place)
        for halvings in (0, 1, 2, 3, 5, 8, 12, 18, 26):
            trial = [x + d * tiny(halvings) for x, d in zip(place, step, strict=True)]
            if (tried := objective(trial)) < value:
                place, value = trial, tried
                break
        if length(place) > 10**9:
            raise Undefined("there is no optimum: it improves without end")
        if length([a - b for a, b in zip(place, before, strict=True)]) <= accuracy * (length(place) + tiny(10)):
            return place, value
    raise Inconclusive("the search for an optimum does not settle")


def _sweep(objective: Objective, place: list[Real], value: Real) -> tuple[list[Real], Real]:
    for index, entry in enumerate(place):

        def along(x: Real, index: int = index, place: list[Real] = place) -> Real:
            return objective([*place[:index], x, *place[index + 1 :]])

        reach = 2 * abs(entry) + 2
        best = min(
            (mpfr(0), along(mpfr(0))),
            (entry, value),
            golden_section(along, entry - reach, entry + reach, tiny(6)),
            key=lambda pair: pair[1],
        )
        place, value = [*place[:index], best[0], *place[index + 1 :]], best[1]
    return place, value


def _newton_step(objective: Objective, place: list[Real], value: Real, free: list[int]) -> list[Real]:
    """Newton's step with every curvature made positive, so that it goes downhill."""
    nudge = tiny(bits() // 3)

    def moved(*changes: tuple[int, int]) -> Real:
        trial = list(place)
        for index, sign in changes:
            trial[index] += sign * nudge
        if (result := objective(trial)) == INF:
            raise Singular("an optimum lies at the edge of where the function is defined")
        return result

    ahead, behind = ([moved((index, sign)) for index in free] for sign in (1, -1))
    slope = [(a - b) / (2 * nudge) for a, b in zip(ahead, behind, strict=True)]
    bends = {
        (j, k): moved((free[j], 1), (free[k], 1)) - ahead[j] - ahead[k] + value if j > k else a + behind[j] - 2 * value
        for j, a in enumerate(ahead)
        for k in range(j + 1)
    }
    hessian = build(len(free), len(free), lambda j, k: bends[max(j, k), min(j, k)] / nudge**2)
    step: list[Real] = [mpfr(0)] * len(place)
    for curvature, direction in eigenpairs(hessian):
        pull = inner(slope, direction)
        size = -pull / max(abs(curvature), abs(pull) / (10 * length(place) + 10), tiny(bits() // 5))
        for index, share in zip(free, direction, strict=True):
            step[index] += size * share
    return step

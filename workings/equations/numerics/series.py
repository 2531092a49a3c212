"""Infinite sums. A slow one is accelerated only once its terms show that it converges."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from math import comb
from typing import Any

from gmpy2 import mpc, mpfr

from workings.equations.errors import Inconclusive, Undefined
from workings.equations.numerics.matrix import Matrix
from workings.equations.numerics.meter import bits, meter, precision, spend, tiny, tolerance
from workings.equations.numerics.numbers import INF, chop, each_inexact, magnitude

CHECKPOINTS = (80, 320, 1280, 5120)


def infinite_sum(term: Callable[[int], Any], start: int) -> Any:
    """Infinite if the terms keep one sign and plainly fall too slowly."""
    small = tolerance() * tiny(8)
    terms: list[Any] = []
    total, largest, quiet, least = 0, mpfr(0), 0, 12
    for count in range(1, CHECKPOINTS[-1] + 1):
        spend(8)
        terms.append(each_inexact(term(start + count - 1)))
        total, size = total + terms[-1], magnitude(terms[-1])
        largest = max(largest, size)
        negligible = size * count <= small * max(magnitude(total), largest * small)
        quiet = quiet + 1 if negligible else 0
        ended = quiet >= (6 if any(map(magnitude, terms[-6:])) else 60 if largest else 400)
        if count < least or not (ended or count in CHECKPOINTS):
            continue
        ahead = [int(mark) for mark in meter.landmarks if count < mark - start < CHECKPOINTS[-1]]
        if humps := [at for at in ahead if magnitude(term(at)) > max(size, small * magnitude(total))]:
            least = max(humps)
        elif ended:
            return chop(total, largest * small**2)
        elif not isinstance(total, Matrix):
            rest = _rest(term, start, terms, total)
            if rest is not None:
                return total + rest
    raise Inconclusive("a series does not settle; it may diverge")


def _rest(term: Callable[[int], Any], start: int, terms: list[Any], total: Any) -> Any:
    """The sum of the terms after those given, or None if it is too early to say."""
    count = len(terms)
    tail = [value for value in terms[count // 2 :] if value]
    if len(tail) < 12:
        return None
    if any(type(value) is mpc for value in tail):
        return None
    one_sign = all(a * b > 0 for a, b in pairwise(tail))
    final_ratio = 2 * abs(tail[-1] / tail[-2]) - abs(tail[1] / tail[0])  # the ratios tend to this, like 1/k
    growing = all(abs(a) <= abs(b) for a, b in pairwise(tail)) and final_ratio > 1 - 8 / len(tail) ** 2
    if growing and count > CHECKPOINTS[0]:
        if one_sign:
            return INF if tail[0] > 0 else -INF
        raise Undefined("a series diverges")
    if not all(abs(a) > abs(b) for a, b in pairwise(tail)):
        return None
    # Raabe's test: terms that fall like k^-s give s.
    early, late = len(tail) * (abs(tail[0] / tail[1]) - 1), (2 * len(tail) - 1) * (abs(tail[-2] / tail[-1]) - 1)
    if one_sign and late < 1.0003 and abs(early / late - 1) < 0.05 and count > CHECKPOINTS[0]:
        return INF if tail[0] > 0 else -INF
    if late < 0.93 * early or late < (1.03 if one_sign else 0.02):
        return None
    wanted, order = tolerance(), bits() // 8
    with precision(3 * bits()):
        later = [value for index in range(count, count + 2 * order + 8) if (value := mpfr(term(start + index)))]
        if len(later) < order + 3:
            return None
        rough, fine = _levin(later[:order], len(tail) * 2), _levin(later[: order + 3], len(tail) * 2)
    return fine if abs(fine - rough) <= wanted * abs(total + fine) else None


def _levin(terms: list[Any], offset: int) -> Any:
    """Levin's u-transform of a series whose first term has that index."""
    order = len(terms) - 1
    weights = [
        (-1) ** index * comb(order, index) * mpfr(offset + index) ** (order - 2) / value
        for index, value in enumerate(terms)
    ]
    return sum(weight * partial for weight, partial in zip(weights, accumulate(terms), strict=True)) / sum(weights)

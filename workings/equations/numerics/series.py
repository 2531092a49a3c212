"""Infinite sums. A slow one is accelerated only once its terms show that it converges."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from math import comb

from gmpy2 import mpc, mpfr

from .matrix import Array, Matrix, Numeric
from .meter import Number, bits, meter, precision, spend, tiny, tolerance
from .numbers import INF, chop, each_inexact, magnitude
from .refusals import Inconclusive, Undefined

CHECKPOINTS = (80, 320, 1280, 5120)  # after this many terms, it tries to tell the rest from how they fall
LEAST_TERMS = 12  # fewer show no trend
# A sum has ended after this many negligible terms in a row. Exact zeros may be only a gap, or a late start.
QUIET_TERMS, QUIET_ZEROS, QUIET_FROM_THE_START = 6, 60, 400
# Terms that fall like k^-s converge for s > 1, and for s > 0 if they alternate. These leave room for error in s.
SURELY_DIVERGES, SURELY_CONVERGES, SURELY_SHRINKS = 1.0003, 1.03, 0.02
STEADY, SLOWING = 0.05, 0.93  # s is steady if it changes by less than 5% over the tail, and slowing if it loses 7%


def infinite_sum(term: Callable[[int], Numeric], start: int) -> Array:
    """Infinite if the terms keep one sign and plainly fall too slowly."""
    small = tolerance() * tiny(8)
    terms: list[Array] = []
    total: Array = 0
    largest: Number = mpfr(0)
    quiet, least = 0, LEAST_TERMS
    for count in range(1, CHECKPOINTS[-1] + 1):
        spend(8)
        terms.append(each_inexact(term(start + count - 1)))
        total, size = total + terms[-1], magnitude(terms[-1])
        largest = max(largest, size)
        negligible = size * count <= small * max(magnitude(total), largest * small)
        quiet = quiet + 1 if negligible else 0
        zeros = QUIET_ZEROS if largest else QUIET_FROM_THE_START
        ended = quiet >= QUIET_TERMS and (quiet >= zeros or any(map(magnitude, terms[-QUIET_TERMS:])))
        if count < least or not (ended or count in CHECKPOINTS):
            continue
        ahead = [int(mark) for mark in meter.landmarks if count < mark - start < CHECKPOINTS[-1]]
        if humps := [at for at in ahead if magnitude(term(at)) > max(size, small * magnitude(total))]:
            least = max(humps)
        elif ended:
            return chop(total, largest * small**2)
        elif not isinstance(total, Matrix):
            rest = _rest(term, start, terms, total)  # type: ignore[arg-type]  # nor is any term a matrix
            if rest is not None:
                return total + rest
    raise Inconclusive("a series does not settle; it may diverge")


def _rest(term: Callable[[int], Number], start: int, terms: list[Number], total: Number) -> Number | None:
    """The sum of the terms after those given, or None if it is too early to say."""
    count = len(terms)
    tail = [value for value in terms[count // 2 :] if value]
    if len(tail) < LEAST_TERMS or any(type(value) is mpc for value in tail):
        return None
    one_sign = all(a * b > 0 for a, b in pairwise(tail))
    final_ratio = 2 * abs(tail[-1] / tail[-2]) - abs(tail[1] / tail[0])  # the ratios tend to this, like 1/k
    # That estimate is good to a few parts in len(tail) squared.
    growing = all(abs(a) <= abs(b) for a, b in pairwise(tail)) and final_ratio > 1 - 8 / len(tail) ** 2
    if growing and count > CHECKPOINTS[0]:
        if one_sign:
            return INF if tail[0] > 0 else -INF
        raise Undefined("a series diverges")
    if not all(abs(a) > abs(b) for a, b in pairwise(tail)):
        return None
    # Raabe's test gives s, here at the start and at the end of the tail.
    early, late = len(tail) * (abs(tail[0] / tail[1]) - 1), (2 * len(tail) - 1) * (abs(tail[-2] / tail[-1]) - 1)
    if one_sign and late < SURELY_DIVERGES and abs(early / late - 1) < STEADY and count > CHECKPOINTS[0]:
        return INF if tail[0] > 0 else -INF
    if late < SLOWING * early or late < (SURELY_CONVERGES if one_sign else SURELY_SHRINKS):
        return None
    wanted, order = tolerance(), bits() // 8
    with precision(3 * bits()):
        # Twice as many terms as the transform needs, and some more, since every other one may be zero.
        later = [value for index in range(count, count + 2 * order + 8) if (value := mpfr(term(start + index)))]
        if len(later) < order + 3:
            return None
        rough, fine = _levin(later[:order], len(tail) * 2), _levin(later[: order + 3], len(tail) * 2)
    return fine if abs(fine - rough) <= wanted * abs(total + fine) else None


def _levin(terms: list[mpfr], offset: int) -> Number:
    """Levin's u-transform of a series whose first term has that index."""
    order = len(terms) - 1
    weights = [
        (-1) ** index * comb(order, index) * mpfr(offset + index) ** (order - 2) / value
        for index, value in enumerate(terms)
    ]
    return sum(weight * partial for weight, partial in zip(weights, accumulate(terms), strict=True)) / sum(weights)

"""Limits: by going very close, or where that costs too much, by extrapolating from moderate distances."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

import gmpy2
from gmpy2 import mpfr

from .matrix import Array, Matrix
from .meter import Real, allowance, bits, meter, precision, tiny, tolerance
from .numbers import INF, chop, distance, divide, each_inexact, magnitude, real
from .refusals import Inconclusive, Singular, TooLarge, Undefined
from .roots import attempt

OfCount = Callable[[int], Array]
MODERATE_WORK = 1_000_000
NO_LIMIT = "a limit does not exist, or is approached too slowly to tell"


def limit(term: OfCount) -> Array:
    """The limit of term(n) as the whole number n grows."""
    wanted, digits = tolerance(), bits() // 3
    try:
        with allowance(30_000), precision(bits() + 12 * digits):
            gmpy2.get_context().underflow = False
            values = [each_inexact(term(2 ** (digits * step) + extra)) for step, extra in ((1, 0), (2, 1), (3, 2))]
            others = [each_inexact(term(2 ** (digits * 3) + extra)) for extra in (3, 4, 5, 30)]
            if gmpy2.get_context().underflow and all(magnitude(value) in (0, INF) for value in values[1:]):
                raise Singular("only underflow is left")
    except (TooLarge, Singular):
        with precision(2 * bits()):
            return _extrapolated(term, wanted)
    if _grows(values) and all(real(divide(other, values[-1])) > 0.1 for other in others):
        return INF if real(values[-1]) > 0 else -INF
    if max(map(magnitude, [values[-1], *others])) <= 16 * wanted * magnitude(values[1]):
        return chop(values[-1], INF)
    first, second = distance(*values[:2]), distance(*values[1:])
    noise = max(second / 4, wanted * magnitude(values[-1]))
    if any(distance(other, values[-1]) > noise for other in others):
        raise Undefined(NO_LIMIT)
    if second <= wanted * magnitude(values[-1]):
        return chop(values[-1], second / 4)
    if second > first / 16:
        raise Inconclusive(NO_LIMIT)
    return chop(values[-1], second / 4)


def _grows(arrays: list[Array]) -> bool:
    if len(values := [x for x in arrays if not isinstance(x, Matrix | gmpy2.mpc)]) < len(arrays):
        return False
    steps = [b - a for a, b in pairwise(values)]
    outwards = abs(steps[-1]) > tiny(20) and steps[-1] * values[-1] > 0
    return outwards and all(a * b > 0 and abs(b) > 0.97 * abs(a) for a, b in pairwise(steps))


def _extrapolated(term: OfCount, wanted: Real) -> Array:
    """Richardson's method on n = 8, 16, 32, ..., in powers of 1/n and of its square root."""
    values: list[Array] = []
    odd_ones: list[Array] = []  # the term after each of those
    tables: dict[Real, list[Array]] = {mpfr(2): [], gmpy2.sqrt(mpfr(2)): []}
    first = next((step for step in range(3, 10) if attempt(term, 2**step) is not None), 3)
    with suppress(TooLarge), allowance(MODERATE_WORK):
        for step in range(first, first + 16):
            meter.cancelled = False
            value, odd_one = each_inexact(term(2**step)), each_inexact(term(2**step + 1))
            if meter.cancelled and values and magnitude(values[-1]) and not magnitude(value):
                raise Inconclusive("a difference loses all its digits on the way to a limit")
            estimates = [(values[-1], value)] if values else []
            values, odd_ones = [*values, value], [*odd_ones, odd_one]
            for ratio, previous in tables.items():
                row = [value]
                for order, above in enumerate(previous, 1):
                    row.append(row[-1] + (row[-1] - above) * (1 / (ratio**order - 1)))
                estimates += [(previous[-1], row[-1])] if previous else []
                tables[ratio] = row
            scale = max(magnitude(value), magnitude(values[0]) * tiny(10))
            for before, estimate in estimates if len(values) > 3 else []:
                if distance(before, estimate) <= wanted * scale:
                    slack = 4 * distance(value, estimate) + wanted * scale
                    if any(distance(other, estimate) > slack for other in (odd_one, term(2**step + 2))):
                        raise Undefined(NO_LIMIT)
                    return chop(estimate, 4 * wanted * scale)
    if len(values) > 8 and _grows(values[-4:]):
        earlier, later = (real(divide(odd_ones[at], values[at])) for at in (-2, -1))
        if later > 0.1:
            return INF if real(values[-1]) > 0 else -INF
        if abs(later) > 0.99 * abs(earlier):  # it swings ever wider, and is not about to turn
            raise Undefined(NO_LIMIT)
    raise Inconclusive(NO_LIMIT)

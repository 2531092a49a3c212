"""Integrals: Gauss's rule if that settles it, or else the double-exponential rule, split at kinks and peaks."""

from bisect import bisect
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import cos, pi

import gmpy2
from gmpy2 import mpfr

from .matrix import Array, Shaped
from .meter import MOST_BITS, Real, bits, chose, meter, spend, tiny, tolerance, traced
from .minimise import golden_section
from .numbers import INF, chop, inexact, magnitude, real
from .refusals import Inconclusive, Singular, TooLarge, Undefined
from .roots import attempt

OfReal = Callable[[Real], Array]
MOST_SPLITS = 9
MOST_KINKS = 60
FARTHEST = 9  # in the rule's own variable: an infinite range is followed out to exp(6000)


class _Split(Exception):
    """The range must be cut at these places."""


def integrate(function: Callable[[Real], Shaped], low: Real, high: Real) -> Shaped:
    """Infinite if the integrand plainly diverges with one sign."""
    low, high = mpfr(real(low)), mpfr(real(high))
    if low >= high:
        return -integrate(function, high, low) if low > high else 0
    cuts: list[Real] = [low, mpfr(0), high] if (low, high) == (-INF, INF) else [low, high]
    total, size = _pieces(function, cuts, 0, 0)
    return total if size == INF else chop(total, size * tolerance())  # type: ignore[return-value]


def _pieces(function: OfReal, cuts: list[Real], splits: int, scale: Real) -> tuple[Array, Real]:
    """The integral, and that of the absolute value. An error counts against `scale` too."""
    total: Array = 0
    size: Real = 0
    for low, high in pairwise(cuts):
        piece = _Piece(function, low, high, scale)
        try:
            part = piece.integral() if low < high else (0, 0)
        except _Split as split:
            if splits == MOST_SPLITS:
                raise Inconclusive("an integral does not settle; it may diverge") from None
            part = _pieces(function, [low, *split.args, high], splits + 1, piece.scale)
        total, size = total + part[0], size + part[1]
    return total, size


class _Piece:
    def __init__(self, function: OfReal, low: Real, high: Real, scale: Real) -> None:
        self.function, self.low, self.high, self.scale = function, low, high, scale
        self.finite = low > -INF and high < INF
        self.seen: list[tuple[Real, Array, int]] = []  # place, value, branch

    def at(self, place: Real) -> Array:
        spend(8)
        value, branch = traced(self.function, place)
        self.seen.append((place, value, branch))
        return value

    def integral(self) -> tuple[Array, Real]:
        gmpy2.get_context().underflow = False
        result = (self.finite and self._gauss()) or self._double_exponential()
        self._cut_at_missed_peaks(result[1])
        if result[1] == 0 and gmpy2.get_context().underflow:
            raise TooLarge("an integrand is too narrow to find")
        if branch := self.seen[0][2]:
            chose(branch)
            meter.cancelled |= result[1] == 0
        return result

    def _gauss(self) -> tuple[Array, Real] | None:
        middle, half = (self.low + self.high) / 2, (self.high - self.low) / 2
        try:
            self.at(middle)
        except Singular:
            raise _Split(middle) from None
        coarse, fine = (
            [self.at(middle + half * place) * (half * weight) for place, weight in _gauss_rule(count, bits())]
            for count in (bits() // 16 + 1, bits() // 8)
        )
        if self.seen[0][2]:
            for side in (-1, 1):
                self.at(middle + side * half * (1 - tolerance()))
        self._cut_at_kinks()
        size = sum(map(magnitude, fine))
        settled = abs(size - sum(map(magnitude, coarse))) < size / 16  # poles of both signs would cancel in the sum
        return (sum(fine), size) if settled and magnitude(sum(fine) - sum(coarse)) <= size * tolerance() else None

    def _term(self, step: float) -> Array:
        distance, weight = _node(step, self.finite, bits())
        if not self.finite:
            return self.at(_beside(self.low, distance) if self.high == INF else _beside(self.high, -distance)) * weight
        width = self.high - self.low
        place = _beside(self.low, width * distance) if step < 0 else _beside(self.high, -width * distance)
        return self.at(place) * (weight * width)

    def _tail(self, side: int, terms: dict[float, Array]) -> Real:
        """Steps outwards until the terms vanish. Gives infinity if they grow instead, and 0 otherwise."""
        small = tolerance() / 256
        for count in range(1, 2 * FARTHEST + 1):
            step, last = side * count / 2, terms[side * (count - 1) / 2]
            largest = max(map(magnitude, terms.values()))
            try:
                terms[step] = self._term(step)
            except (Singular, TooLarge):  # rounding or overflow, far out
                if count < 4:
                    raise
                if magnitude(last) <= largest * small * 256:
                    return 0
                break
            if count >= 6 and magnitude(terms[step]) <= largest * small and magnitude(terms[step]) <= magnitude(last):
                return 0
        self._cut_at_kinks()
        outer = [attempt(real, terms[step]) or 0 for step in sorted(terms, key=lambda step: side * step)[-4:]]
        if all(0 < a * 1.5 < b or 0 > a * 1.5 > b for a, b in pairwise(outer)):
            return INF if outer[0] > 0 else -INF
        raise Inconclusive("an integral does not settle; it may diverge")

    def _double_exponential(self) -> tuple[Array, Real]:
        terms = {0.0: self._term(0.0)}
        tails = self._tail(-1, terms), self._tail(1, terms)
        self._cut_at_kinks()
        if tails[0] == -tails[1] != 0:
            raise Undefined("an integral diverges")
        if any(tails):
            return sum(tails), INF
        spacing, estimate = 0.5, sum(terms.values()) * mpfr(0.5)
        for level in range(bits().bit_length() - 3):
            floor = max(map(magnitude, terms.values())) * tolerance() / 256
            alive = [step for step, term in terms.items() if magnitude(term) >= floor]
            first, last = max(min(alive) - spacing, min(terms)), min(max(alive) + spacing, max(terms))
            for count in range(round((last - first) / spacing)):
                step = first + (count + 0.5) * spacing
                terms[step] = self._term(step)
            spacing /= 2
            previous, estimate = estimate, sum(terms.values()) * mpfr(spacing)
            size = sum(map(magnitude, terms.values())) * spacing
            self._cut_at_kinks()
            if level and magnitude(estimate - previous) <= size * tolerance() ** 0.8 + self.scale * tolerance():
                return estimate, size
        self.scale = self.scale or size / 1000
        raise _Split(*self._waves() or [self._peak()])

    def _waves(self) -> list[Real]:
        """Even cuts, as far as the integrand matters, if it keeps changing sign."""
        seen = [(place, value) for place, value, _ in self.seen if type(value) is mpfr]
        floor = max((abs(value) for _, value in seen), default=0) * tolerance()
        alive = sorted((place, value) for place, value in seen if abs(value) > floor)
        if sum(a * b < 0 for (_, a), (_, b) in pairwise(alive)) < 8:
            return []
        return [alive[0][0] + (alive[-1][0] - alive[0][0]) * step / 6 for step in range(1, 6 if self.finite else 7)]

    def _peak(self) -> Real:
        seen = sorted(self.seen, key=lambda sample: sample[0])
        top = max(range(len(seen)), key=lambda index: magnitude(seen[index][1]))
        if magnitude(seen[top][1]) <= 2 * max(magnitude(seen[0][1]), magnitude(seen[-1][1])):
            if self.finite:
                return (self.low + self.high) / 2
            weighty = max(
                seen, key=lambda sample: magnitude(sample[1]) * abs(sample[0] - min(self.low, self.high, key=abs))
            )
            return weighty[0]
        return golden_section(lambda x: -magnitude(self.function(x)), seen[top - 1][0], seen[top + 1][0], tiny(24))[0]

    def _cut_at_missed_peaks(self, size: Real) -> None:
        marks = [mark for mark in meter.landmarks if self.low < mark < self.high and mark not in (0, 1, -1, 2, -2)]
        seen = sorted(self.seen, key=lambda sample: sample[0]) if marks else []
        for mark in marks:
            at = bisect(seen, mark, key=lambda sample: sample[0])
            height = magnitude(attempt(self.function, mpfr(mark)) or 0)
            if height > size * tolerance() and all(
                height > 3 * magnitude(v) for _, v, _ in seen[max(at - 1, 0) : at + 1]
            ):
                raise _Split(mpfr(mark))

    def _cut_at_kinks(self) -> None:
        if len({branch for *_, branch in self.seen}) == 1:
            return
        margin = tolerance() * tiny(8)
        inner: list[tuple[Real, int | None]] = [
            (place, branch)
            for place, _, branch in self.seen
            if all(abs(end) == INF or abs(place - end) > margin * (abs(end) + margin) for end in (self.low, self.high))
        ]
        cuts: list[Real] = []
        waiting = list(pairwise(sorted(inner)))
        while waiting:
            (left, before), (right, after) = ends = waiting.pop()
            if before == after:
                continue
            if len(cuts) > MOST_KINKS:
                raise Inconclusive("an integrand has too many kinks")
            middle = 0 * left if left < 0 < right else (left + right) / 2
            if right - left <= margin / 16 * (abs(middle) + margin):
                cuts.append(middle if abs(middle) > margin**2 else 0 * middle)
            else:
                inside = (middle, self._branch(middle))
                waiting += [(ends[0], inside), (inside, ends[1])]
        if cuts:
            raise _Split(*sorted(cuts))

    def _branch(self, place: Real) -> int | None:
        try:
            return traced(self.function, place)[1]
        except Singular:
            return None


def _beside(end: Real, distance: Real) -> Real:
    """The sum, with as many digits as keep it apart from the end."""
    lost = gmpy2.get_exp(end) - gmpy2.get_exp(distance) if end else 0
    return end + distance if lost < 16 else gmpy2.context(precision=min(bits() + lost, MOST_BITS)).add(end, distance)


@cache
def _node(step: float, finite: bool, _bits: int) -> tuple[Real, Real]:
    """The distance from the nearer end, and the weight."""
    stretch, slope = (gmpy2.const_pi() / 2 * part for part in gmpy2.sinh_cosh(mpfr(step)))
    if not finite:
        return gmpy2.exp(stretch), gmpy2.exp(stretch) * slope
    return 1 / (1 + gmpy2.exp(2 * abs(stretch))), slope / (2 * gmpy2.cosh(stretch) ** 2)


@cache
def _gauss_rule(count: int, precision: int) -> list[tuple[Real, Real]]:
    """The roots of a Legendre polynomial, by Newton's method, with their weights."""
    rule: list[tuple[Real, Real]] = []
    for index in range(count):
        root: Real = mpfr(cos(pi * (index + 0.75) / (count + 0.5)))
        for _ in range(precision.bit_length()):
            before, value = inexact(1), root
            for degree in range(2, count + 1):
                before, value = value, ((2 * degree - 1) * root * value - (degree - 1) * before) / degree
            slope = count * (root * value - before) / (root * root - 1)
            root -= value / slope
        rule.append((root, 2 / ((1 - root * root) * slope**2)))
    return rule

import cmath
import math


def score_four_apart() -> float:
    """Turn both vectors a position at a time, as complex numbers."""
    turned = [2 + 1j]
    for _ in range(107):
        turned.append(turned[-1] * cmath.rect(1, math.radians(30)))
    q, k = turned[107], turned[103]
    return q.real * k.real + q.imag * k.imag


def pairs_short_of_a_turn() -> int:
    """Try every pair."""
    return sum(2048 * 10_000 ** (-j / 64) < math.tau for j in range(64))


def base_for_four_times_the_context() -> float:
    """Bisect on the base until the slowest angles agree."""

    def slowest(base: float) -> float:
        return min(base ** (-j / 64) for j in range(64))

    low, high = 1e4, 1e6
    for _ in range(60):
        base = (low + high) / 2
        low, high = (base, high) if 4 * slowest(base) > slowest(1e4) else (low, base)
    return low

"""Rounding, as the machine really does it."""

from fractions import Fraction

import numpy as np


def last_count() -> int:
    """Add 1 to a float32 twenty million times, in batches that keep the order of the additions."""
    count = np.float32(0)
    for _ in range(200):
        count = np.cumsum(np.append(count, np.ones(100_000, np.float32)), dtype=np.float32)[-1]
    return int(count)


def tosses_until_underflow() -> int:
    """Multiply a double by one half until it is zero."""
    likelihood, tosses = 1.0, 0
    while likelihood > 0:
        likelihood, tosses = likelihood * 0.5, tosses + 1
    return tosses


def smaller_root() -> float:
    """Bisect x**2 - 10**9 x + 1 between 0 and 1, in exact fractions."""
    low, high = Fraction(0), Fraction(1)
    for _ in range(100):
        x = (low + high) / 2
        low, high = (x, high) if x**2 - 10**9 * x + 1 > 0 else (low, x)
    return float(low)


def best_step() -> float:
    """Search for the step with the least worst error on x**2 / 2 at 1, in exact fractions."""
    u = Fraction(1, 2**53)

    def worst_error(step: float) -> Fraction:
        h = Fraction(step)
        rise = (1 + h) ** 2 / 2 - Fraction(1, 2)
        return max(abs((rise + a - b) / h - 1) for a in (-u, u) for b in (-u, u))

    low, high = 0.0, 1.0
    for _ in range(130):
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, right) if worst_error(left) < worst_error(right) else (left, high)
    return low

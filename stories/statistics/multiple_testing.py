"""Families of tests, drawn at random."""

from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray


def any_alarm(m: int, alpha: float) -> float:
    """Follow the distribution of the number of false alarms, one test at a time."""
    counts = np.ones(1)
    for _ in range(m):
        counts = np.convolve(counts, [1 - alpha, alpha])
    return counts[1:].sum()


def false_share(m: int, m_0: int, alpha: float, rng: np.random.Generator) -> NDArray[np.float64]:
    """Run Benjamini and Hochberg's rule on m_0 uniform p-values and others that tend to be small."""
    p, ranks = rng.random((20_000, m)), np.arange(1, m + 1)
    p[:, m_0:] **= 5
    found = np.max(ranks * (np.sort(p) <= alpha * ranks / m), axis=1)
    return np.sum(p[:, :m_0] <= alpha * found[:, None] / m, axis=1) / np.maximum(found, 1)


def a_perfect_record(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Give 500 managers eight tosses each, as the bits of a byte, and look for eight heads."""
    return np.asarray((rng.integers(256, size=(2000, 500), dtype=np.uint8) == 255).any(axis=1))


def discoveries() -> int:
    """Find the largest set of the six p-values that all lie within its share of 5%."""
    p = [0.001, 0.019, 0.022, 0.031, 0.048, 0.4]
    return max(k for k in range(7) if sum(value <= 0.05 * k / 6 for value in p) >= k)


def hurdle() -> float:
    """Raise the bar until 100 worthless four-year records clear it only one time in twenty."""
    low, high = 0.0, 4.0
    for _ in range(45):
        bar = (low + high) / 2
        low, high = (bar, high) if any_alarm(100, NormalDist(0, 4**-0.5).cdf(-bar)) > 0.05 else (low, bar)
    return low


def best_of_three_alike(rng: np.random.Generator) -> NDArray[np.float64]:
    """Draw three standard normals with correlation 3/4, and keep the largest."""
    return rng.multivariate_normal(np.zeros(3), (3 + np.eye(3)) / 4, 20_000).max(axis=1)

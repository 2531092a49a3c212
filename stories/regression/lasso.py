"""Penalised fits found by trying weights on a grid."""

import numpy as np
from numpy.typing import NDArray

GRID = np.arange(-60, 61) / 10


def norm_of_three_weights() -> float:
    """Try every three weights, in halves, on orthonormal features, and add up the sizes of the best."""
    beta = np.stack(np.meshgrid(*[GRID[::5]] * 3)).reshape(3, -1).T
    norm = np.abs(beta).sum(axis=1)
    return float(norm[np.argmin(((beta - [3, -2, 0.5]) ** 2).sum(axis=1) + 2 * norm)])


def sum_over_two_copies() -> float:
    """Try every pair of weights on two copies of a unit feature, and add up the best."""
    a, b = np.meshgrid(GRID, GRID)
    return float((a + b).flat[np.argmin((5 - a - b) ** 2 + 4 * (np.abs(a) + np.abs(b)))])


def survivors_of_noise(rng: np.random.Generator) -> NDArray[np.int64]:
    """Draw targets, and count the orthonormal features on which a small weight beats none."""
    features, _ = np.linalg.qr(rng.normal(size=(100, 100)))
    z = rng.normal(size=(2000, 100)) @ features
    small = 1e-6 * np.sign(z)
    return np.sum((z - small) ** 2 + 4 * np.abs(small) < z**2, axis=1)


def largest_weight_dropped() -> float:
    """The largest least-squares weight for which no nonzero weight, at a price of 9, beats zero."""
    return float(max(z for z in GRID if z**2 <= np.min((z - GRID[GRID != 0]) ** 2 + 9)))

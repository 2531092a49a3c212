"""Averages of neighbours, scored on every pattern of two-valued noise."""

from itertools import product

import numpy as np


def nearest_neighbour_error() -> float:
    """The error of one neighbour on new targets."""
    x = np.array([0.0, 1, 3, 7, 12])
    nearest = np.abs(x[:, None] - x).argmin(axis=1)
    targets = np.sin(x) + np.array(list(product([-1, 1], repeat=len(x))))
    return float(np.mean((targets[:, None] - targets[:, nearest]) ** 2))


def error_of_the_best_window() -> float:
    """Try each window on a parabola, under every pattern of noise of size 10."""

    def error(m: int) -> float:
        size = 2 * m + 1
        noise = 20 * np.indices([2] * size).reshape(size, -1).T - 10
        estimates = (np.arange(-m, m + 1) ** 2 + noise).mean(axis=1)
        return float(np.mean(estimates**2))

    return min(error(m) for m in range(6))

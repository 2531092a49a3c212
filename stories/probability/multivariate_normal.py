"""Draws of two standard normals with correlation one half."""

import numpy as np
from numpy.typing import NDArray


def pairs(rng: np.random.Generator) -> NDArray[np.float64]:
    """Draw a pair in each row."""
    return rng.multivariate_normal([0, 0], [[1, 0.5], [0.5, 1]], 20_000)


def return_if_positive(rng: np.random.Generator) -> NDArray[np.float64]:
    """Keep the second of each pair whose first is positive."""
    signal, outcome = pairs(rng).T
    return np.asarray(outcome[signal > 0])


def both_positive(rng: np.random.Generator) -> NDArray[np.float64]:
    """Score 1 for each pair whose smaller value is positive."""
    return np.asarray(pairs(rng).min(axis=1) > 0, float)

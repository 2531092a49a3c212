"""Estimators averaged over every sample, or over many."""

from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray


def four_dice() -> float:
    """The mean squared deviation of four dice from their average, over all rolls."""
    return float(np.var(list(product(range(1, 7), repeat=4)), axis=1).mean())


def root_of_two_draws(rng: np.random.Generator) -> NDArray[np.float64]:
    """Sample standard deviations of two standard normal draws."""
    return np.asarray(rng.normal(size=(10_000, 2)).std(axis=1, ddof=1))


def pairs_of_heads() -> float:
    """Solve for the eleven estimates, one for each count of heads, that average to p squared at eleven values of p."""
    p = np.linspace(0, 1, 11)
    probabilities = np.column_stack([comb(10, k) * p**k * (1 - p) ** (10 - k) for k in range(11)])
    return float(np.linalg.solve(probabilities, p**2)[7])


def mean_against_maximum(rng: np.random.Generator) -> NDArray[np.float64]:
    """Squared errors of twice the mean of ten uniform draws, in units of the variance of their scaled maximum."""
    largest = ((np.arange(100_000) + 0.5) / 100_000) ** (1 / 10)  # evenly spaced quantiles of the maximum
    return (2 * rng.random((50_000, 10)).mean(axis=1) - 1) ** 2 / np.var(largest / largest.mean())

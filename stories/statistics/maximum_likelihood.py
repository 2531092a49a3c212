"""Likelihoods maximised by search, with no derivative taken."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _peak(height: Callable[[Array], Array], low: float, high: float) -> float:
    """Where a function with one peak is highest, on ever finer grids."""
    for _ in range(12):
        grid = np.linspace(low, high, 41)
        best = int(np.argmax(height(grid)))
        low, high = grid[max(best - 1, 0)], grid[min(best + 1, 40)]
    return float(low + high) / 2


def _polish(height: Callable[[Array], Array], near: float, scale: float) -> float:
    """The top of a parabola through three close points, since rounding hides the top of a smooth peak from a grid."""
    step = 1e-5 * scale
    left, middle, right = height(near + step * np.array([-1, 0, 1]))
    return float(near + step * (left - right) / (2 * (left - 2 * middle + right)))


def best_normal(x: Array) -> tuple[float, float]:
    """The mean and variance of the normal density that makes the sample most likely."""

    def log_likelihood(mu: Array | float, v: Array | float) -> Array:
        return np.asarray(np.sum(-((x[:, None] - mu) ** 2) / (2 * v) - np.log(2 * np.pi * v) / 2, axis=0))

    widest = float(np.ptp(x)) ** 2
    mu = _peak(lambda mu: log_likelihood(mu, widest), x.min(), x.max())
    mu = _polish(lambda mu: log_likelihood(mu, widest), mu, 1000 * np.sqrt(widest))
    v = _peak(lambda v: log_likelihood(mu, v), widest / (4 * len(x)), widest)
    return mu, _polish(lambda v: log_likelihood(mu, v), v, v)


def three_waits() -> float:
    """The exponential rate that makes waits of 1, 2 and 6 most likely."""
    return _peak(lambda rate: np.prod([rate * np.exp(-rate * x) for x in (1, 2, 6)], axis=0), 0, 5)


def three_uniform_draws() -> float:
    """The end of the uniform distribution that makes 2, 3 and 7 most likely."""
    return _peak(lambda theta: np.prod([(x <= theta) / theta for x in (2, 3, 7)], axis=0), 1, 20)


def no_calls() -> float:
    """The probability of an empty day under which Poisson counts of 0, 3, 1 and 4 are most likely."""
    return _peak(lambda p: np.prod([p * (-np.log(p)) ** k for k in (0, 3, 1, 4)], axis=0), 0.001, 1)

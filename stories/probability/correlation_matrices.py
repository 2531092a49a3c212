"""Extreme correlations, found by moving entries until the matrix has a negative eigenvalue."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike


def last_valid(matrix: Callable[[float], ArrayLike], valid: float, invalid: float) -> float:
    """Bisect between a correlation that some variables have and one that none do."""
    for _ in range(55):
        middle = (valid + invalid) / 2
        if np.linalg.eigvalsh(np.asarray(matrix(middle), float))[0] >= 0:
            valid = middle
        else:
            invalid = middle
    return valid


def lowest_common(n: int) -> float:
    """Lower the correlation of every pair together."""
    return last_valid(lambda rho: np.where(np.eye(n), 1, rho), 0, -1)


def lowest_third(a: float, b: float) -> float:
    """Lower the third correlation, starting from uncorrelated residuals."""
    return last_valid(lambda c: [[1, a, b], [a, 1, c], [b, c, 1]], a * b, -1)


def highest_with_target(n: int) -> float:
    """Raise the correlation of each of n uncorrelated signals with one target."""
    return last_valid(lambda r: np.block([[np.eye(n), np.full((n, 1), r)], [np.full((1, n), r), np.eye(1)]]), 0, 1)


def equal_parts(n: int, volatility: float, rho: float) -> float:
    """Build the covariance matrix, and take the standard deviation of the average return."""
    weights = np.full(n, 1 / n)
    return float(np.sqrt(weights @ (volatility**2 * np.where(np.eye(n), 1, rho)) @ weights))

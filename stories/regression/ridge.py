"""Ridge fits by gradient descent on the penalised loss."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def descend(X: Array, y: Array, lam: float) -> Array:
    """Step down the squared error plus lam times the squared weights."""
    beta, step = np.zeros(X.shape[1]), 1 / (np.sum(X**2) + lam)
    for _ in range(500):
        beta -= step * (X.T @ (X @ beta - y) + lam * beta)
    return beta


def unit_feature(copies: int, weight: float, lam: float) -> float:
    """Fit copies of a feature of unit length, to targets whose least-squares weight on it is given."""
    x, residual = np.array([0.6, 0.8]), np.array([0.8, -0.6])
    return descend(np.column_stack([x] * copies), weight * x + residual, lam)[0]


def best_penalty() -> float:
    """Try penalties in steps of 1/20, with a true weight of 2 and noise that is 3 or -3."""

    def error(lam: float) -> float:
        return sum((unit_feature(1, 2 + noise, lam) - 2) ** 2 for noise in (-3, 3))

    return min((k / 20 for k in range(100)), key=error)

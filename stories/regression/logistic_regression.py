"""Logistic models fitted by gradient descent."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def descend(x: Array, y: Array) -> tuple[Array, Array]:
    """Fit an intercept and one weight, and return them with the fitted probabilities."""
    X, w = np.column_stack([np.ones_like(x), x]), np.zeros(2)
    for _ in range(3000):
        mu = 1 / (1 + np.exp(-X @ w))
        w -= 3 * X.T @ (mu - y) / len(y)
    return w, mu


def voucher_weight() -> float:
    """Fit 100 customers: 10 of 50 buy without a voucher, and 30 of 50 with one."""
    bought = np.repeat([1.0, 0, 1, 0], [10, 40, 30, 20])
    return float(descend(np.repeat([0.0, 1], 50), bought)[0][1])


def mean_fitted_probability() -> float:
    """Fit 100 points of which three have the label 1, and average the probabilities."""
    y = np.isin(np.arange(100), [20, 70, 90]).astype(float)
    return float(descend(np.linspace(-2, 2, 100), y)[1].mean())


def inflection_of_squared_error() -> float:
    """Bisect for the probability at which the squared error's second difference changes sign."""
    low, high = -5.0, 5.0
    for _ in range(50):
        t = (low + high) / 2
        s = 1 / (1 + np.exp(-t - 1e-3 * np.arange(-2, 3)))
        bend = (1 - s) ** 2 @ [-1, 16, -30, 16, -1]
        low, high = (t, high) if bend < 0 else (low, t)
    return float(s[2])

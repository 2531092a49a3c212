"""Least-squares fits by a library's solver."""

import numpy as np


def slope_through_origin() -> float:
    """Fit y = wx to (1, 2), (2, 3) and (3, 7)."""
    return np.linalg.lstsq([[1.0], [2.0], [3.0]], [2.0, 3.0, 7.0])[0][0]


def weight_of_sum() -> float:
    """Make targets whose weights on two features are 5 and 1, and refit on the sum and the difference."""
    first, second = np.array([1.0, 2, 0, 0]), np.array([1.0, 0, 3, 0])
    y = 5 * first + second + np.array([0, 0, 0, 1])
    return np.linalg.lstsq(np.column_stack([first + second, first - second]), y)[0][0]


def mean_leverage() -> float:
    """Raise each of 50 targets by 1 in turn, refit an intercept and 4 features, and see its own fit move."""
    x = np.linspace(-1, 1, 50)
    X, y = np.vander(x, 5), np.sin(5 * x)
    before = X @ np.linalg.lstsq(X, y)[0]
    return float(np.mean([X[i] @ np.linalg.lstsq(X, y + np.eye(50)[i])[0] - before[i] for i in range(50)]))


def variance_of_a_weighing() -> float:
    """Weigh A, B, and both, with each error +1 or -1, and find the variance of A's fitted weight."""
    errors = 2.0 * np.indices((2, 2, 2)).reshape(3, -1) - 1
    readings = np.array([[4], [7], [11]]) + errors
    return np.linalg.lstsq([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]], readings)[0][0].var()

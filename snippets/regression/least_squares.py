"""Least squares by QR, which never forms X.T @ X."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def least_squares(X: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
    """The w that minimises ||y - X w||. No intercept is added.

    >>> least_squares([[1, 0], [1, 1]], [3, 5]).round(6)
    array([3., 2.])
    """
    X, y = np.asarray(X, float), np.asarray(y, float)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix X and n values y")
    if not (np.isfinite(X).all() and np.isfinite(y).all()):
        raise ValueError("X and y must be finite")
    # Scale each column by a power of two. That is exact,
    # and stops the rank test from depending on the units.
    _, power = np.frexp(np.abs(X).max(axis=0))
    X = np.ldexp(X, -power)
    if np.linalg.matrix_rank(X) < X.shape[1]:
        raise ValueError("X must have full column rank")
    Q, R = np.linalg.qr(X)
    return np.ldexp(np.linalg.solve(R, Q.T @ y), -power)


if __name__ == "__main__":
    X = np.array([[1, 0], [1, 1], [1, 2]])
    y = np.array([1, 3, 2])
    w = least_squares(X, y)
    print("w =", w.round(4))
    print("fitted =", (X @ w).round(4))

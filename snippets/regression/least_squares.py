"""Least squares by QR, which never forms X.T @ X."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def least_squares(X: ArrayLike, y: ArrayLike) -> Array:
    """The w that minimises ||y - X w||. No intercept is added.

    >>> least_squares([[1, 0], [1, 1]], [3, 5]).round(6)
    array([3., 2.])
    """
    rtol = 2.0**-23 if np.asarray(X).dtype == np.float32 else None
    X, y = _real(X), _real(y)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix X and n values y")
    # Scale each column by a power of two. That is exact,
    # and stops the rank test from depending on the units.
    _, power = np.frexp(np.abs(X).max(axis=0))
    X = np.ldexp(X, -power)
    if np.linalg.matrix_rank(X, rtol=rtol) < X.shape[1]:
        raise ValueError("X must have full column rank")
    Q, R = np.linalg.qr(X)
    return np.ldexp(np.linalg.solve(R, Q.T @ y), -power)


def fit(X: ArrayLike, y: ArrayLike) -> tuple[float, Array]:
    """An intercept, and w. On new data, predict
    intercept + X_new @ w.

    >>> intercept, w = fit([[0], [1]], [3, 5])
    >>> round(intercept, 6), w.round(6)
    (3.0, array([2.]))
    """
    w = least_squares(np.insert(X, 0, 1, axis=1), y)
    return float(w[0]), w[1:]


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = np.array([[1, 0], [1, 1], [1, 2]])
    y = np.array([1, 3, 2])
    w = least_squares(X, y)
    print("w =", w.round(4))
    print("fitted =", (X @ w).round(4))

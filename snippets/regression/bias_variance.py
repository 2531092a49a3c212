"""Bias, variance and cross-validation for least squares."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def bias_variance(
    X: ArrayLike, f: ArrayLike, sigma: float
) -> tuple[float, float]:
    """Squared bias and variance, averaged over the rows of X.

    The true values are f, and the noise has deviation sigma.

    >>> [round(v, 6) for v in bias_variance([[1], [1]], [0, 2], 1)]
    [1.0, 0.5]
    """
    if not 0 <= sigma < np.inf:
        raise ValueError("sigma must be finite and at least 0")
    missed, h = _residual_and_leverage(X, f)
    return float(np.mean(missed**2)), float(sigma**2 * h.mean())


def leave_one_out(X: ArrayLike, y: ArrayLike) -> float:
    """The mean squared error on rows left out in turn."""
    r, h = _residual_and_leverage(X, y)
    if h.max() > 1 - 1e-9:
        raise ValueError("some row cannot be left out")
    return float(np.mean((r / (1 - h)) ** 2))


def _residual_and_leverage(
    X: ArrayLike, y: ArrayLike
) -> tuple[Array, Array]:
    X, y = np.asarray(X, float), np.asarray(y, float)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix and n values")
    if not np.isfinite(np.c_[X, y]).all():
        raise ValueError("the data must be finite")
    X = X / np.abs(X).max(axis=0, initial=1e-300)
    if np.linalg.matrix_rank(X) < X.shape[1]:
        raise ValueError("X must have full column rank")
    Q, _ = np.linalg.qr(X)  # The hat matrix is Q @ Q.T.
    return y - Q @ (Q.T @ y), (Q**2).sum(axis=1)


if __name__ == "__main__":
    x = np.linspace(-1, 1, 20)
    f, sigma = np.sin(np.pi * x), 0.3
    print("degree  bias^2  variance  error")
    for degree in (1, 3, 5, 9):
        b, v = bias_variance(np.vander(x, degree + 1), f, sigma)
        print(f"{degree:6} {b:7.3f} {v:9.3f} {sigma**2 + b + v:6.3f}")

    X = [[1, 1], [1, 2], [1, 3], [1, 4]]
    print(f"leave one out {leave_one_out(X, [2, 3, 5, 4]):.4f}")

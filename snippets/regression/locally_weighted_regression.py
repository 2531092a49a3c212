"""Weighted least squares, and a fresh line for each query."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def weighted_fit(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> Array:
    """The theta that minimises sum(w * (y - X theta)^2).

    >>> weighted_fit([[1], [1]], [0, 4], [3, 1]).round(6)
    array([1.])
    """
    X, y, w = (np.asarray(a, float) for a in (X, y, w))
    if X.ndim != 2 or not y.shape == w.shape == X.shape[:1]:
        raise ValueError("need a y and a w for each row of X")
    if not np.isfinite(np.c_[X, y, w]).all() or (w < 0).any():
        raise ValueError("need finite data and weights w >= 0")
    A, b = X * np.sqrt(w)[:, None], y * np.sqrt(w)
    # Equal-sized columns keep units out of the rank test.
    size = np.abs(A).max(axis=0, initial=1e-300)
    theta, _, rank, _ = np.linalg.lstsq(A / size, b, rcond=1e-9)
    if rank < X.shape[1]:
        raise ValueError("too few distinct rows carry weight")
    return theta / size


def weights(x: ArrayLike, q: float, tau: float) -> Array:
    """Gaussian weights around q, scaled so the largest is 1."""
    x = np.asarray(x, float)
    if x.ndim != 1 or x.size == 0:
        raise ValueError("x must be a list of numbers")
    if not 0 < tau < np.inf:
        raise ValueError("need a finite tau > 0")
    d = np.abs(x - q)
    if not d.max() < 1e150 * tau:
        raise ValueError("need finite distances below 1e150 tau")
    exponent = (d / tau) ** 2 / 2
    return np.exp(exponent.min() - exponent)


def predict(x: ArrayLike, y: ArrayLike, q: float, tau: float) -> float:
    """The height at q of the line fitted around q."""
    w = weights(x, q, tau)
    # With q as the origin, that height is the intercept.
    X = np.c_[np.ones_like(w), np.subtract(x, q)]
    return float(weighted_fit(X, y, w)[0])


if __name__ == "__main__":
    x, y = [-1, 0, 1], [1, 0, 1]
    X = [[1, value] for value in x]
    theta = weighted_fit(X, y, weights(x, q=0.5, tau=1))
    print("theta =", theta.round(3))
    print(f"prediction {predict(x, y, q=0.5, tau=1):.4f}")

"""The lasso by coordinate descent. Centre X and y first."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def soft_threshold(z: float, t: float) -> float:
    """Move z towards zero by t, stopping at zero.

    >>> soft_threshold(-5.0, 2.0), soft_threshold(1.0, 2.0)
    (-3.0, 0.0)
    """
    if not (abs(z) < np.inf and 0 <= t < np.inf):
        raise ValueError("need a finite z and a finite t >= 0")
    return z - min(max(z, -t), t)


def lambda_max(X: ArrayLike, y: ArrayLike) -> float:
    """The least penalty at which every weight is zero."""
    X, y = _checked(X, y)
    return float(2 * np.abs(X.T @ y).max())


def lasso(X: ArrayLike, y: ArrayLike, lam: float) -> Array:
    """A beta that minimises ||y - X beta||^2 + lam ||beta||_1."""
    X, y = _checked(X, y)
    if not 0 <= lam < np.inf:
        raise ValueError("lam must be finite and at least 0")
    beta = np.zeros(X.shape[1])
    r = y.copy()  # The residual, y - X beta.
    if lam >= lambda_max(X, y):
        return beta
    a = (X**2).sum(axis=0)
    for _ in range(20_000):
        before = beta.copy()
        for j in np.flatnonzero(a):  # Skip columns of zeros.
            z = X[:, j] @ r + a[j] * beta[j]
            new = soft_threshold(z, lam / 2) / a[j]
            r -= (new - beta[j]) * X[:, j]
            beta[j] = new
        # Stop when a whole pass barely moves the fit.
        moved = np.abs(beta - before) @ np.sqrt(a)
        if moved <= 1e-13 * np.abs(y).max():
            return beta
    raise ValueError("no convergence: try a larger lam")


def _checked(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = np.asarray(X, float), np.asarray(y, float)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix X and n values y")
    size = np.abs(np.column_stack([X, y])).max(axis=0)
    if not ((size == 0) | (size > 1e-99) & (size < 1e99)).all():
        raise ValueError("need finite data of size 1e-99 to 1e99")
    return X, y


if __name__ == "__main__":
    X = [[1, 1], [1, 0], [-1, 0], [-1, -1]]
    y = [3, 1, -2, -2]
    print("lambda_max =", lambda_max(X, y))
    for lam in (2, 4, 8, 16):
        print(f"lambda {lam:2}:", lasso(X, y, lam).round(4))

"""Ridge regression by the SVD. Centre X and y first."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def ridge(X: ArrayLike, y: ArrayLike, lam: float) -> Array:
    """The beta that minimises ||y - X beta||^2 + lam ||beta||^2.

    >>> ridge([[1], [-1]], [3, -3], lam=1).round(6)
    array([2.])
    """
    U, s, Vt = _svd(X, lam)
    y = np.asarray(y, float)
    if y.shape != U.shape[:1] or not np.isfinite(y).all():
        raise ValueError("need a finite y for each row of X")
    return Vt.T @ (s / (s**2 + lam) * (U.T @ y))


def degrees_of_freedom(X: ArrayLike, lam: float) -> float:
    """The effective number of weights that the fit uses."""
    _, s, _ = _svd(X, lam)
    return float(np.sum(s**2 / (s**2 + lam)))


def _svd(X: ArrayLike, lam: float) -> tuple[Array, Array, Array]:
    X = np.asarray(X, float)
    if X.ndim != 2 or X.size == 0 or not np.abs(X).max() < 1e99:
        raise ValueError("X must be a finite matrix, below 1e99")
    if not 0 < lam < np.inf:
        raise ValueError("lam must be finite and positive")
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    if s[-1] ** 2 + lam < 1e-12 * s[0] ** 2:
        raise ValueError("lam is lost in rounding: rescale X")
    return U, s, Vt


if __name__ == "__main__":
    X = [[1, 1], [1, 0], [-1, 0], [-1, -1]]
    y = [3, 1, -2, -2]
    for lam in (2, 16):
        print(f"lambda {lam:2}:", ridge(X, y, lam).round(4))
        print(f"  freedom {degrees_of_freedom(X, lam):.4f}")

"""Ridge regression by the SVD."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def ridge(X: ArrayLike, y: ArrayLike, lam: float) -> Array:
    """The beta that minimises ||y - X beta||^2 + lam ||beta||^2.

    >>> ridge([[1], [-1]], [3, -3], lam=1).round(6)
    array([2.])
    """
    (U, s, V), y = _svd(X, lam), _real(y)
    if y.shape != U.shape[:1]:
        raise ValueError("need a y for each row of X")
    # This is s / (s^2 + lam), with no square to overflow.
    return V @ (U.T @ y / (s + lam / s))


def degrees_of_freedom(X: ArrayLike, lam: float) -> float:
    """The effective degrees of freedom: the hat matrix's trace."""
    _, s, _ = _svd(X, lam)
    return float(np.sum(s / (s + lam / s)))


def fit(X: ArrayLike, y: ArrayLike, lam: float) -> tuple[float, Array]:
    """An unpenalised intercept, and beta. On new data, predict
    intercept + X_new @ beta.

    >>> intercept, beta = fit([[1], [3]], [2, 8], lam=1)
    >>> round(intercept, 6), beta.round(6)
    (1.0, array([2.]))
    """
    X, y = _real(X), _real(y)
    shifted = X - X[0]  # A constant column becomes exactly zero.
    beta = ridge(shifted - shifted.mean(axis=0), y - y.mean(), lam)
    return float(y.mean() - X.mean(axis=0) @ beta), beta


def _svd(X: ArrayLike, lam: float) -> tuple[Array, Array, Array]:
    """The SVD, less the singular values that are only rounding."""
    X = _real(X)
    if X.ndim != 2 or not 0 < lam < np.inf:
        raise ValueError("need a matrix X, and finite lam > 0")
    _, power = np.frexp(np.abs(X).max(axis=0))
    rank = np.linalg.matrix_rank(np.ldexp(X, -power))
    # Large columns go first, or they would swamp the small ones.
    order = np.argsort(-power)
    U, s, Vt = np.linalg.svd(X[:, order], full_matrices=False)
    if np.hypot(s[rank - 1], lam**0.5) < 1e-12 * s[0]:
        raise ValueError("small columns are lost: standardise X")
    rank = np.count_nonzero(s[:rank])
    return U[:, :rank], s[:rank], Vt[:rank, np.argsort(order)].T


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = [[1, 1], [1, 0], [-1, 0], [-1, -1]]
    y = [3, 1, -2, -2]
    for lam in (2, 16):
        print(f"lambda {lam:2}:", ridge(X, y, lam).round(4))
        print(f"  degrees of freedom {degrees_of_freedom(X, lam):.4f}")

"""Kernel ridge regression, which is a Gaussian process's mean."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Kernel = Callable[[Array, Array], Array]
# The training rows, alpha, a Cholesky factor, and the kernel.
Model = tuple[Array, Array, Array, Kernel]


def gaussian(X: ArrayLike, Z: ArrayLike, ell: float = 1) -> Array:
    """exp(-||x - z||^2 / (2 ell^2)), (n, m), for the rows of X,
    (n, p), and of Z, (m, p)."""
    X, Z = _real(X), _real(Z)
    if X.ndim != 2 or X.shape[1:] != Z.shape[1:] or not ell > 0:
        raise ValueError("need two matrices of p columns, and ell > 0")
    # Subtract first: x.x - 2 x.z + z.z cancels far from the origin.
    squares = [(((Z - x) / float(ell)) ** 2).sum(axis=1) for x in X]
    return np.exp(-np.array(squares) / 2)


def polynomial(X: ArrayLike, Z: ArrayLike, d: int = 2) -> Array:
    """(1 + x.z)^d, (n, m), for the rows of X and of Z.

    >>> polynomial([[1, 2]], [[3, 1]])
    array([[36.]])
    """
    if d < 0 or d != int(d):
        raise ValueError("d must be a whole number")
    return (1 + _real(X) @ _real(Z).T) ** int(d)


def fit(
    kernel: Kernel, X: ArrayLike, y: ArrayLike, lam: float
) -> Model:
    """Solve (K + lam I) alpha = y. X is (n, p), and y is (n,).
    There is no intercept, so centre y."""
    X, y = _real(X), _real(y)
    if y.shape != X.shape[:1] or not 0 < lam < np.inf:
        raise ValueError("need a y for each row, and lam > 0")
    A = _real(kernel(X, X) + float(lam) * np.eye(len(X)))
    L = np.linalg.cholesky(A)  # Raises if K is not a Gram matrix.
    if (L.diagonal() ** 2 < 1e-12 * A.diagonal()).any():
        raise ValueError("lam is lost in rounding: raise it")
    return X, _real(np.linalg.solve(A, y)), _real(L), kernel


def predict(model: Model, X: ArrayLike) -> Array:
    """The prediction, (m,), for the rows X, (m, p)."""
    known, alpha, _, kernel = model
    return kernel(_real(X), _real(known)) @ _real(alpha)


def variance(model: Model, X: ArrayLike) -> Array:
    """The posterior variance of f, (m,), at the rows X, when the
    noise has variance lam. For a new target, add lam."""
    known, _, L, kernel = model
    X = _real(X)
    V = np.linalg.solve(_real(L), kernel(_real(known), X))
    prior = np.array([kernel(x, x).item() for x in X[:, None]])
    return np.maximum(prior - (V**2).sum(axis=0), 0)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    model = fit(gaussian, [[0], [1], [3]], [1, 2, -1], lam=0.1)
    new = [[1], [2], [6]]
    print("mean", predict(model, new).round(4))
    print("sd  ", np.sqrt(variance(model, new)).round(4))

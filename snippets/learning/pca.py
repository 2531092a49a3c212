"""Principal components, by the SVD of the centred data."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def centre(X: ArrayLike) -> Array:
    """X with the mean of each column taken away."""
    X = np.asarray(X, float)
    if X.ndim != 2 or X.size == 0 or not np.isfinite(X).all():
        raise ValueError("X must be a finite n by p matrix")
    X = X - X[0]  # so a constant column becomes exactly zero
    return X - X.mean(axis=0)


def pca(X: ArrayLike) -> tuple[Array, Array]:
    """The variances, largest first, and their directions as
    the columns of V. There are min(n, p); the divisor is n.

    >>> variances, V = pca([[0, 5], [4, 5]])
    >>> variances.round(6), V[:, 0].round(6) + 0
    (array([4., 0.]), array([1., 0.]))
    """
    X = centre(X)
    _, sigma, Vt = np.linalg.svd(X, full_matrices=False)
    if not 1e-150 < sigma[0] < 1e150:
        raise ValueError("X must vary, within a float's range")
    # Signs are arbitrary: make each largest entry positive.
    largest = np.abs(Vt).round(9).argmax(axis=1)
    signs = np.sign(Vt[np.arange(len(Vt)), largest])
    return sigma**2 / len(X), Vt.T * signs


def scores(X: ArrayLike, k: int) -> Array:
    """Each row's coordinates along the first k directions."""
    _, V = pca(X)
    if not isinstance(k, int | np.integer) or not 0 <= k <= len(V.T):
        raise ValueError("k must be an integer, 0 to min(n, p)")
    return centre(X) @ V[:, :k]


def reconstruct(X: ArrayLike, k: int) -> Array:
    """X rebuilt from its mean and its first k scores."""
    _, V = pca(X)
    return scores(X, k) @ V[:, :k].T + np.mean(np.asarray(X), axis=0)


if __name__ == "__main__":
    X = np.array([[2, 1], [1, 2], [-1, -2], [-2, -1]])
    variances, V = pca(X)
    print("variances:", variances.round(4))
    print("shares:", (variances / variances.sum()).round(4))
    print("first direction:", V[:, 0].round(4))
    print("first row rebuilt:", reconstruct(X, 1)[0].round(4))

"""Principal components, by the SVD of the centred data."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Model = tuple[Array, Array]  # The training mean, and k directions.


def centre(X: ArrayLike) -> Array:
    """X with the mean of each column taken away."""
    X = _real(X)
    if X.ndim != 2 or X.size == 0:
        raise ValueError("X must be an n by p matrix")
    X = X - X[0]  # A constant column becomes exactly zero.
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
    with np.errstate(over="ignore"):
        variances = sigma**2 / len(X)
    if not 0 < variances[0] < np.inf:
        raise ValueError("X must vary, within a float's range")
    # Signs are arbitrary: make each largest entry positive.
    largest = np.abs(Vt).round(9).argmax(axis=1)
    signs = np.sign(Vt[np.arange(len(Vt)), largest])
    return variances, Vt.T * signs


def fit(X: ArrayLike, k: int) -> Model:
    """The mean of X and its first k principal directions."""
    _, V = pca(X)
    if k not in range(len(V.T) + 1):
        raise ValueError("k must be an integer, 0 to min(n, p)")
    return _real(X).mean(axis=0), V[:, : int(k)]


def transform(model: Model, X: ArrayLike) -> Array:
    """The scores of any rows, centred by the training mean.

    >>> transform(fit([[0, 5], [4, 5]], k=1), [[9, 7]]).round(6)
    array([[7.]])
    """
    mean, V, X = map(_real, (*model, X))
    if X.shape[-1:] != mean.shape:
        raise ValueError("X needs the columns of the training data")
    return (X - mean) @ V


def inverse_transform(model: Model, Z: ArrayLike) -> Array:
    """The rows that the scores Z stand for."""
    mean, V, Z = map(_real, (*model, Z))
    return mean + Z @ V.T


def scores(X: ArrayLike, k: int) -> Array:
    """The first k scores of X, fitted to X itself.

    >>> scores([[0, 5], [4, 5]], k=1).ravel().round(6)
    array([-2.,  2.])
    """
    return transform(fit(X, k), X)


def reconstruct(X: ArrayLike, k: int) -> Array:
    """X rebuilt from its mean and its first k scores."""
    model = fit(X, k)
    return inverse_transform(model, transform(model, X))


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = np.array([[2, 1], [1, 2], [-1, -2], [-2, -1]])
    variances, V = pca(X)
    print("variances:", variances.round(4))
    print("explained:", (variances / variances.sum()).round(4))
    print("first direction:", V[:, 0].round(4))
    print("first row rebuilt:", reconstruct(X, 1)[0].round(4))
    model = fit(X, 1)
    print("a new row's score:", transform(model, [3, 1]).round(4))

"""Weighted least squares, and local linear regression."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def weighted_fit(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> Array:
    """The theta that minimises sum(w * (y - X theta)^2).

    >>> weighted_fit([[1], [1]], [0, 4], [3, 1]).round(6)
    array([1.])
    """
    X, y, w = _real(X), _real(y), _real(w)
    if not y.shape == w.shape == X.shape[:-1] or (w < 0).any():
        raise ValueError("need a y and a w >= 0 for each row of X")
    L, y, root = X[w > 0], y[w > 0], np.sqrt(w[w > 0])
    size = np.abs(L).max(axis=0, initial=0)
    if not size.all() or np.linalg.matrix_rank(L / size) < len(size):
        raise ValueError("too few distinct rows carry weight")
    # Factor X = L U, pivoting on the heaviest rows. That leaves
    # L well conditioned, however unequal the weights are.
    U = np.eye(len(size))
    for j in range(len(U)):
        U[j, j:] = L[np.argmax(root * np.abs(L[:, j])), j:]
        L[:, j] /= U[j, j]
        L[:, j + 1 :] -= np.outer(L[:, j], U[j, j + 1 :])
    A, b = root[:, None] * L, root * y
    size = np.abs(A).max(axis=0)
    A /= size
    return np.linalg.solve(U, np.linalg.solve(A.T @ A, A.T @ b) / size)


def weights(x: ArrayLike, q: float, tau: float) -> Array:
    """Gaussian weights around q, scaled so the largest is 1."""
    return np.exp(_log_weights(_real(x), q, tau))


def predict(
    x: ArrayLike, y: ArrayLike, q: ArrayLike, tau: float
) -> Array:
    """The local linear fit at the query q, or at each of many."""
    x, y, queries = _real(x), _real(y), _real(q)
    y_hat = np.zeros_like(queries)
    for k, query in np.ndenumerate(queries):
        log_w = _log_weights(x, query, tau)
        # However faint, the points beyond the nearest set the
        # slope. Lift them, all alike, clear of underflow.
        far = x != x[log_w.argmax()]
        if far.any():
            log_w[far] -= min(log_w[far].max() + 200, 0)
        # With q as the origin, the prediction is the intercept.
        X = np.column_stack([np.ones_like(x), x - query])
        y_hat[k] = weighted_fit(X, y, np.exp(log_w))[0]
    return y_hat[()]


def _log_weights(x: Array, q: float, tau: float) -> Array:
    if x.ndim != 1 or x.size == 0 or not 0 < tau < np.inf:
        raise ValueError("need a list x, and a finite tau > 0")
    with np.errstate(over="ignore"):  # _real refuses an overflow.
        exponent = _real(((x - q) / tau) ** 2 / 2)
    return exponent.min() - exponent


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x, y = [-1, 0, 1], [1, 0, 1]
    X = [[1, value] for value in x]
    theta = weighted_fit(X, y, weights(x, q=0.5, tau=1))
    print("theta =", theta.round(3))
    print(f"prediction {predict(x, y, q=0.5, tau=1):.4f}")

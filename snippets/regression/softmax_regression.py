"""Softmax regression by Newton's method, for a few classes."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def predict(X: ArrayLike, W: ArrayLike) -> Array:
    """Each class's probability, (m, K), for the rows X, (m, p)."""
    return np.exp(_log_softmax(_real(X) @ _real(W)))


def fit(X: ArrayLike, y: ArrayLike, lam: ArrayLike) -> Array:
    """The W (p, K) that minimises the log loss + sum(lam * W^2),
    with a column for each label in np.unique(y). lam is a number,
    or one for each column of X: give an intercept 0."""
    single = np.asarray(X).dtype == np.float32 and not np.any(lam)
    X, y, lam = _real(X), _real(y), _real(lam)
    if X.ndim != 2 or y.shape != X.shape[:1] or (lam < 0).any():
        raise ValueError("need n rows X, n labels y, and lam >= 0")
    Y = y[:, None] == np.unique(y)
    (n, p), K = X.shape, Y.shape[1]
    # Fit orthonormal columns, with the penalty as p more rows.
    M = np.vstack([X, np.diag(np.broadcast_to(np.sqrt(2 * lam), p))])
    _, power = np.frexp(np.abs(M).max(axis=0))
    Q, R = np.linalg.qr(np.ldexp(M, -power))
    if np.linalg.matrix_rank(R, rtol=1e-7 if single else 1e-12) < p:
        raise ValueError("X must have full column rank")
    Z, P = Q[:n], Q[n:]

    def objective(W: Array) -> float:
        return np.sum((P @ W) ** 2) / 2 - _log_softmax(Z @ W)[Y].sum()

    W = np.zeros((p, K))
    for _ in range(100):
        mu = predict(Z, W)
        gradient = Z.T @ (mu - Y) + P.T @ (P @ W)
        H = np.kron(np.eye(K), P.T @ P)
        # Adding I to every block keeps the sum of each row of W at 0.
        H += np.tile(np.eye(p), (K, K))
        for j, k in np.ndindex(K, K):
            covariance = mu[:, j] * ((j == k) - mu[:, k])
            H.reshape(K, p, K, p)[j, :, k] += Z.T * covariance @ Z
        if np.linalg.matrix_rank(H, hermitian=True, rtol=1e-13) < K * p:
            break  # The loss is flat: W is running away.
        step = np.linalg.solve(H, gradient.T.ravel()).reshape(K, p).T
        if np.abs(step).max() < 1e-8 * (1 + np.abs(W).max()):
            W = np.linalg.solve(R, W - step)
            return np.ldexp(W, -power[:, None])
        while objective(W - step) > 1.000001 * objective(W):
            step /= 2
        W -= step
    raise ValueError("some classes are separable: raise lam")


def _log_softmax(Z: Array) -> Array:
    return Z - np.logaddexp.reduce(Z, axis=-1, keepdims=True)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = np.c_[np.ones(6), [0, 1, 2, 3, 4, 5]]
    W = fit(X, [0, 0, 1, 2, 1, 2], lam=[0, 0.5])
    print("probabilities at 1:", predict([[1, 1]], W)[0].round(4))

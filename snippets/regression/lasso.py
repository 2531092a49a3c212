"""The lasso by coordinate descent, with active-set steps."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def soft_threshold(z: ArrayLike, t: ArrayLike) -> Array:
    """Move z towards zero by t, stopping at zero.

    >>> soft_threshold([-5, 1], 2)
    array([-3.,  0.])
    """
    z, t = _real(z), _real(t)
    if (t < 0).any():
        raise ValueError("need a threshold t >= 0")
    return z - np.clip(z, -t, t)


def lambda_max(X: ArrayLike, y: ArrayLike) -> float:
    """The least penalty at which every weight is zero."""
    X, y = _checked(X, y)
    return float(2 * np.abs(X.T @ y).max())


def lasso(X: ArrayLike, y: ArrayLike, lam: float) -> Array:
    """A beta that minimises ||y - X beta||^2 + lam ||beta||_1."""
    X, y = _checked(X, y)
    # Columns of norm 1, so each has a threshold t of its own.
    norm = np.hypot.reduce(X, axis=0, initial=0)
    norm[norm == 0] = 1
    X, t = np.asfortranarray(X / norm), float(lam) / 2 / norm
    beta, y_norm = np.zeros_like(t), np.hypot.reduce(y, initial=0)
    for _ in range(1000):
        r = y - X @ beta
        # A coordinate's move is zero where it is already optimal.
        move = np.abs(soft_threshold(beta + X.T @ r, t) - beta)
        if move.max() <= 1e-14 * (y_norm + np.abs(beta).sum()):
            return beta / norm
        for j in np.argsort(-move)[: 10 + np.count_nonzero(beta) // 2]:
            new = soft_threshold(beta[j] + X[:, j] @ r, t[j])
            r -= (new - beta[j]) * X[:, j]
            beta[j] = new
        on = np.flatnonzero(beta)
        beta[on] = _active_set(X[:, on], r, t[on], beta[on])
    raise ValueError("no convergence: centre X, or raise lam")


def _active_set(X: Array, r: Array, t: Array, beta: Array) -> Array:
    """While no sign changes the objective is quadratic. Head for
    its minimum, and drop each weight that reaches zero first."""
    # The small ridge lets dependent columns be solved for.
    G = X.T @ X + 1e-13 * np.eye(len(t))
    downhill = X.T @ r - t * np.sign(beta)
    while (on := np.flatnonzero(beta)).size:
        step = np.linalg.solve(G[np.ix_(on, on)], downhill[on])
        overshoot = -step / beta[on]
        if overshoot.max() <= 1:
            beta[on] += step
            break
        beta[on] += step / overshoot.max()
        beta[on[overshoot == overshoot.max()]] = 0
        downhill *= 1 - 1 / overshoot.max()
    return beta


def fit(X: ArrayLike, y: ArrayLike, lam: float) -> tuple[float, Array]:
    """An unpenalised intercept, and beta. On new data, predict
    intercept + X_new @ beta.

    >>> intercept, beta = fit([[1], [3]], [2, 8], lam=4)
    >>> round(intercept, 6), beta.round(6)
    (1.0, array([2.]))
    """
    X, y = _real(X), _real(y)
    shifted = X - X[0]  # A constant column becomes exactly zero.
    beta = lasso(shifted - shifted.mean(axis=0), y - y.mean(), lam)
    return float(y.mean() - X.mean(axis=0) @ beta), beta


def _checked(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = _real(X), _real(y)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix X and n values y")
    return X, y


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = [[1, 1], [1, 0], [-1, 0], [-1, -1]]
    y = [3, 1, -2, -2]
    print("lambda_max =", lambda_max(X, y))
    for lam in (2, 4, 8, 16):
        print(f"lambda {lam:2}:", lasso(X, y, lam).round(4))

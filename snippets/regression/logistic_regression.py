"""Logistic regression by Newton's method, for labels 0 and 1."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def sigmoid(z: ArrayLike) -> Array:
    """1 / (1 + exp(-z)), without overflow.

    >>> sigmoid([-1000, 0, 1000]).tolist()
    [0.0, 0.5, 1.0]
    """
    if np.isnan(z).any():
        raise ValueError("z must not be NaN")
    return np.exp(-np.logaddexp(0, -np.asarray(z, float)))


def loss(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> float:
    """Minus the log-likelihood of the weights w."""
    X, y = _checked(X, y)
    if np.shape(w) != X.shape[1:] or not np.isfinite(w).all():
        raise ValueError("need a finite w for each column of X")
    z = X @ np.asarray(w, float)
    return float(np.logaddexp(0, (1 - 2 * y) * z).sum())


def fit(X: ArrayLike, y: ArrayLike) -> Array:
    """The w of least loss. No intercept or penalty is added."""
    X, y = _checked(X, y)
    size = np.abs(X).max(axis=0, initial=1e-300)
    if np.linalg.matrix_rank(X / size) < X.shape[1]:
        raise ValueError("X must have full column rank")
    # Fit orthonormal columns, so that units do not matter.
    Q, R = np.linalg.qr(X)
    w = np.zeros(X.shape[1])
    for _ in range(100):
        mu = sigmoid(Q @ w)
        H = Q.T * (mu * (1 - mu)) @ Q  # The Hessian.
        if np.linalg.eigvalsh(H)[0] < 1e-12:
            break  # The loss is flat: w is running away.
        step = np.linalg.solve(H, Q.T @ (mu - y))
        if np.abs(Q @ step).max() < 1e-7:
            return np.linalg.solve(R, w - step)  # In X's terms.
        # Halve a step that raises the loss beyond rounding.
        while loss(Q, y, w - step) > 1.000001 * loss(Q, y, w):
            step /= 2
        w -= step
    raise ValueError("the classes are separable, or nearly so")


def _checked(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = np.asarray(X, float), np.asarray(y, float)
    if X.ndim != 2 or X.size == 0 or y.shape != X.shape[:1]:
        raise ValueError("need an n by p matrix X and n labels y")
    if not (np.isfinite(X).all() and np.isin(y, (0, 1)).all()):
        raise ValueError("X must be finite, and each y 0 or 1")
    return X, y


if __name__ == "__main__":
    X = np.array([[1, 0]] * 2 + [[1, 1]] * 4)
    w = fit(X, [0, 1, 0, 1, 1, 1])
    print(f"w = ({w[0]:z.4f}, {w[1]:z.4f})")
    print("chances", sigmoid(X[1:3] @ w).round(4))

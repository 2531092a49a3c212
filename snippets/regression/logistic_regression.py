"""Logistic regression by Newton's method, for labels 0 and 1."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def sigmoid(z: ArrayLike) -> Array:
    """1 / (1 + exp(-z)), without overflow.

    >>> sigmoid([-1000, 0, 1000]).tolist()
    [0.0, 0.5, 1.0]
    """
    z = _real(np.clip(z, -1e3, 1e3))  # Lets infinity in.
    return np.exp(-np.logaddexp(0, -z))


def predict(X: ArrayLike, w: ArrayLike) -> Array:
    """The probability of the label 1, for each row of X."""
    return sigmoid(_real(X) @ _real(w))


def loss(X: ArrayLike, y: ArrayLike, w: ArrayLike) -> float:
    """The negative log-likelihood of the weights w."""
    X, y = _checked(X, y)
    z = X @ _real(w).ravel()
    return float(np.logaddexp(0, (1 - 2 * y) * z).sum())


def fit(X: ArrayLike, y: ArrayLike, lam: ArrayLike = 0) -> Array:
    """The w that minimises loss + sum(lam * w^2). For an
    intercept, give X a column of ones and lam a 0 to match.

    >>> fit([[1, -1], [1, 1]], [0, 1], lam=[0, 0.5]).round(4) + 0
    array([0.    , 0.6748])
    """
    rtol = 2.0**-23 if np.asarray(X).dtype == np.float32 else None
    (X, y), lam = _checked(X, y), _real(lam)
    if (lam < 0).any():
        raise ValueError("lam must be at least 0")
    n, p = X.shape
    # The penalty is p more rows, whose loss is half their square.
    A = np.vstack([X, np.diag(np.broadcast_to(np.sqrt(2 * lam), p))])
    _, power = np.frexp(np.abs(A).max(axis=0))
    A = np.ldexp(A, -power)
    if np.linalg.matrix_rank(A, rtol=None if lam.any() else rtol) < p:
        raise ValueError("X must have full column rank")
    # Fit orthonormal columns, so that units do not matter.
    Q, R = np.linalg.qr(A)
    Z, P, sign = Q[:n], Q[n:], 2 * y - 1

    def objective(w: Array) -> float:
        return loss(Z, y, w) + np.sum((P @ w) ** 2) / 2

    w = np.zeros(p)
    for _ in range(100):
        margin = sign * (Z @ w)
        miss = sigmoid(-margin)  # This is |y - mu|.
        gradient = P.T @ (P @ w) - Z.T @ (sign * miss)
        H = P.T @ P + Z.T * (miss * sigmoid(margin)) @ Z
        if np.linalg.matrix_rank(H, hermitian=True, rtol=1e-13) < p:
            break  # The loss is flat: w is running away.
        step = np.linalg.solve(H, gradient)
        if np.abs(step).max() < 1e-8 * (1 + np.abs(w).max()):
            return np.ldexp(np.linalg.solve(R, w - step), -power)
        # Backtrack while the step does worse, beyond rounding.
        while objective(w - step) > 1.000001 * objective(w):
            step /= 2
        w -= step
    raise ValueError("the classes are separable: raise lam")


def _checked(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    X, y = _real(X), _real(y)
    if X.ndim != 2 or y.shape != X.shape[:1] or (y * y != y).any():
        raise ValueError("need n rows X, and n labels y, each 0 or 1")
    return X, y


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = np.array([[1, 0]] * 2 + [[1, 1]] * 4)
    w = fit(X, [0, 1, 0, 1, 1, 1])
    print(f"w = ({w[0]:z.4f}, {w[1]:z.4f})")
    print("probabilities", predict(X[1:3], w).round(4))

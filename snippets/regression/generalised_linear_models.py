"""Generalised linear models, by reweighted least squares."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Curve = Callable[[Array], Array]

# The log-partition function A, the mean A', the variance as a
# function of the mean, and a first guess at the scores from y.
FAMILIES: dict[str, tuple[Curve, Curve, Curve, Curve]] = {
    "normal": (lambda z: z * z / 2, np.copy, np.ones_like, np.copy),
    "bernoulli": (
        lambda z: np.logaddexp(0, z),
        lambda z: np.exp(-np.logaddexp(0, -z)),
        lambda mu: mu * (1 - mu),
        np.zeros_like,
    ),
    "poisson": (np.exp, np.exp, np.copy, lambda y: np.log(y + 0.5)),
}


def fit(
    X: ArrayLike,
    y: ArrayLike,
    family: str,
    lam: ArrayLike = 0,
    offset: ArrayLike = 0,
) -> Array:
    """The w (p,) that minimises sum(A(z) - y z) + sum(lam * w^2),
    where z = X w + offset. X is (n, p), and y is (n,). For an
    intercept, give X a column of ones and lam a 0 to match."""
    A, mean, variance, guess = FAMILIES[family]
    single = np.asarray(X).dtype == np.float32 and not np.any(lam)
    X, y, lam = _real(X), _real(y), _real(lam)
    if X.ndim != 2 or y.shape != X.shape[:1] or (lam < 0).any():
        raise ValueError("need n rows X, n targets y, and lam >= 0")
    if (variance(y) < 0).any():
        raise ValueError(f"y is outside the {family} family's range")
    n, p = X.shape
    offset = np.broadcast_to(_real(offset), n)
    # The penalty is p more rows, whose loss is half their square.
    M = np.vstack([X, np.diag(np.broadcast_to(np.sqrt(2 * lam), p))])
    _, power = np.frexp(np.abs(M).max(axis=0))
    # Fit orthonormal columns, so that units do not matter.
    Q, R = np.linalg.qr(np.ldexp(M, -power))
    if np.linalg.matrix_rank(R, rtol=1e-7 if single else 1e-12) < p:
        raise ValueError("X must have full column rank")
    Z, P = Q[:n], Q[n:]

    def objective(w: Array) -> float:
        z = Z @ w + offset
        with np.errstate(over="ignore"):
            return np.sum(A(z) - y * z) + np.sum((P @ w) ** 2) / 2

    w = Z.T @ (guess(y) - offset)
    for _ in range(100):
        mu = mean(Z @ w + offset)
        H = Z.T * variance(mu) @ Z + P.T @ P
        if np.linalg.matrix_rank(H, hermitian=True, rtol=1e-13) < p:
            break  # The loss is flat: w is running away.
        step = np.linalg.solve(H, Z.T @ (mu - y) + P.T @ (P @ w))
        if np.abs(step).max() < 1e-8 * (1 + np.abs(w).max()):
            return np.ldexp(np.linalg.solve(R, w - step), -power)
        now = objective(w)
        while objective(w - step) > now + 1e-9 * abs(now):
            step /= 2
        w -= step
    raise ValueError("no finite weights are best: raise lam")


def predict(
    X: ArrayLike, w: ArrayLike, family: str, offset: ArrayLike = 0
) -> Array:
    """The mean of the target, (m,), for the rows X, (m, p)."""
    z = _real(X) @ _real(w)
    mean = FAMILIES[family][1]
    return mean(z + np.broadcast_to(_real(offset), z.shape))


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = np.array([[1, 0], [1, 0], [1, 1], [1, 1]])
    w = fit(X, [1, 3, 4, 8], "poisson")
    print("w", w.round(4))
    print("means", predict(X[1:3], w, "poisson").round(4))

"""A support vector machine, by sequential minimal optimisation."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
# The training mean, the support vectors less that mean, their
# alpha * y, the intercept there, and the kernel's gamma.
Model = tuple[Array, Array, Array, float, float]


def fit(
    X: ArrayLike, y: ArrayLike, C: float = 1, gamma: float = 0
) -> Model:
    """From the rows X, (n, p), and n labels, each -1 or 1. The
    kernel is exp(-gamma ||x - z||^2), or linear if gamma is 0."""
    X, y, C, gamma = _real(X), _real(y), *_real([C, gamma])
    if X.ndim != 2 or y.shape != X.shape[:1] or set(y) != {-1, 1}:
        raise ValueError("need n rows, and n labels: -1s and 1s")
    if C <= 0 or gamma < 0:
        raise ValueError("need C > 0 and gamma >= 0")
    mean = X.mean(axis=0)
    X = np.asfortranarray(X - mean)  # Long columns add up quickly.
    diagonal = np.ones(len(X)) if gamma else (X**2).sum(axis=1)
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    c = np.zeros(len(X))  # This is alpha * y, whose sum stays 0.
    g = y.copy()  # The dual's gradient, y - K c.
    for _ in range(100_000 + 100 * len(X)):
        i = np.where(c < high, g, -np.inf).argmax()
        slope = np.where(c > low, g[i] - g, -np.inf)
        if slope.max() < 1e-7:
            b = float(g[i] - slope.max() / 2)
            return mean, X[c != 0], c[c != 0], b, float(gamma)
        # Raise c[i], and lower the c[j] that gains the most.
        k_i = _kernel(X, X[i], gamma)
        curve = diagonal[i] + diagonal - 2 * k_i
        curve = np.maximum(curve, 1e-12 / C)
        j = (np.maximum(slope, 0) ** 2 / curve).argmax()
        t = min(slope[j] / curve[j], high[i] - c[i], c[j] - low[j])
        c[i] = high[i] if t == high[i] - c[i] else c[i] + t
        c[j] = low[j] if t == c[j] - low[j] else c[j] - t
        g -= t * (k_i - _kernel(X, X[j], gamma))
    raise ValueError("no convergence: standardise X, or lower C")


def decision(model: Model, X: ArrayLike) -> Array:
    """The score of each row of X, (m, p). Its sign is the class."""
    mean, vectors, c, b, gamma = (_real(part) for part in model)
    X = _real(X)
    if X.shape[1:] != mean.shape:
        raise ValueError("X needs the columns of the training data")
    rows = (_kernel(vectors, x, float(gamma)) for x in X - mean)
    return np.array([row @ c for row in rows]) + b


def hyperplane(model: Model) -> tuple[Array, float]:
    """w, (p,), and b, for the linear kernel."""
    mean, vectors, c, b, gamma = (_real(part) for part in model)
    if gamma:
        raise ValueError("only the linear kernel has a hyperplane")
    return c @ vectors, float(b - c @ vectors @ mean)


def _kernel(X: Array, x: Array, gamma: float) -> Array:
    if gamma == 0:
        return X @ x
    gaps = X - x
    return np.exp(-gamma * np.einsum("ij,ij->i", gaps, gaps))


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X, y = [[0, 0], [2, 0], [0, 2], [3, 3]], [-1, 1, 1, 1]
    model = fit(X, y, C=10)
    w, b = hyperplane(model)
    print("w", w.round(2), f"b {b:.2f}")
    print("support vectors", len(model[1]))
    print("scores", decision(model, [[2, 2], [0, -1]]).round(2))

"""Inverted dropout, where p is the probability of dropping."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def dropout(
    x: ArrayLike,
    p: float,
    rng: np.random.Generator,
    training: bool = True,
) -> tuple[Array, Array]:
    """The output and the scaled mask, both of the shape of x. The
    backward pass is dx = mask * dy.

    >>> rng = np.random.default_rng(0)
    >>> dropout([1, 2], 0.5, rng, training=False)[0]
    array([1., 2.])
    """
    x, p = _real(x), _rate(p)
    mask = np.ones(x.shape)
    if training:
        mask = (rng.random(x.shape) >= p) / (1 - p)
    return mask * x, mask


def fit(X: ArrayLike, y: ArrayLike, p: float) -> Array:
    """The weights (d,) with the least expected squared error on
    y (n,) when X (n, d) suffers dropout. Predict with X @ w."""
    X, y, p = _real(X), _real(y), _rate(p)
    if X.ndim != 2 or y.shape != X.shape[:1]:
        raise ValueError("need one y for each row of X")
    # Ridge regression on columns of length 1.
    lengths = np.hypot.reduce(X, axis=0, initial=0)
    lengths[lengths == 0] = 1
    d = len(lengths)
    A = np.vstack([X / lengths, np.sqrt(p / (1 - p)) * np.eye(d)])
    return np.linalg.lstsq(A, np.append(y, np.zeros(d)))[0] / lengths


def _rate(p: float) -> float:
    if not 0 <= p < 1:
        raise ValueError("need 0 <= p < 1")
    return float(p)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    X = np.array([[1, 0], [1, 1], [0, 2]])
    y = np.array([1, 3, 4])
    print("no dropout", fit(X, y, 0).round(3))
    print("p = 0.5   ", fit(X, y, 0.5).round(3))

    # Plain least squares on many corrupted copies of the data.
    copies, _ = dropout(np.tile(X, (20_000, 1)), 0.5, rng)
    w = np.linalg.lstsq(copies, np.tile(y, 20_000))[0]
    print("simulated ", w.round(2))

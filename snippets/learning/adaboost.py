"""AdaBoost, with trees of a single split: stumps."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Model = tuple[Array, int]  # The stumps, and p.


def fit(X: ArrayLike, y: ArrayLike, rounds: int) -> Model:
    """From the rows X, (n, p), and n labels, each -1 or 1. A stump
    is a row: feature, threshold, and its vote above the threshold."""
    X, y = _real(X), _real(y)
    if X.ndim != 2 or y.shape != X.shape[:1] or set(y) != {-1, 1}:
        raise ValueError("need n rows, and n labels: -1s and 1s")
    order = X.argsort(axis=0)
    x = np.take_along_axis(X, order, axis=0)
    # The last threshold is above every row: a constant stump.
    above = np.vstack([x[1:], np.full(X.shape[1], np.inf)])
    w, stumps = np.full(len(y), 1 / len(y)), []
    for _ in range(rounds):
        # Twice a stump's edge, sum(w y h), is 1 - 2 * its error.
        edge = (w @ y - 2 * (w * y)[order].cumsum(axis=0)) * (x < above)
        i, j = np.unravel_index(np.abs(edge).argmax(), edge.shape)
        if abs(edge[i, j]) < 1e-12:
            break  # No stump beats a coin.
        a, b = x[i, j], above[i, j]
        t = min((a + b) / 2, np.nextafter(b, a))
        # A perfect stump would get an infinite vote.
        vote = np.arctanh(np.clip(edge[i, j], 1e-12 - 1, 1 - 1e-12))
        stumps.append([j, t, vote])
        w *= np.exp(-y * np.where(X[:, j] > t, vote, -vote))
        w /= w.sum()
    return np.reshape(stumps, (-1, 3)), X.shape[1]


def decision(model: Model, X: ArrayLike) -> Array:
    """The score of each row of X, (m, p). Its sign is the class."""
    (stumps, p), X = model, _real(X)
    if X.shape[1:] != (p,):
        raise ValueError(f"need a matrix X with {p} columns")
    score = np.zeros(len(X))
    for j, t, vote in _real(stumps):
        score += np.where(X[:, int(j)] > t, vote, -vote)
    return score


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X, y = np.arange(1, 7)[:, None], [1, 1, 1, -1, -1, 1]
    model = fit(X, y, rounds=3)
    print("votes", np.abs(model[0][:, 2]).round(4))
    print("classes", np.sign(decision(model, X)))

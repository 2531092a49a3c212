"""Gradient-boosted trees, with second-order leaf weights."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
# The trees, and p. A node is a row: feature, threshold, rows down to
# its right child (0 at a leaf), weight. Its left child is the next row.
Model = tuple[tuple[Array, ...], int]


def fit(
    X: ArrayLike,
    y: ArrayLike,
    rounds: int = 100,
    nu: float = 0.1,
    depth: int = 3,
    lam: float = 1,
    logistic: bool = False,
) -> Model:
    """From the rows X, (n, p), and n targets. The loss is half the
    squared error or, if logistic, the log loss of 0s and 1s."""
    X, y, nu, lam = _real(X), _real(y), *_real([nu, lam])
    if X.ndim != 2 or y.shape != X.shape[:1] or len(y) == 0:
        raise ValueError("need an n by p matrix X, and n targets")
    if logistic and (set(y) != {0, 1} or lam == 0):
        raise ValueError("the log loss needs 0s and 1s, and lam > 0")
    if not (0 < nu <= 1 and lam >= 0 and depth >= 0):
        raise ValueError("need 0 < nu <= 1, lam >= 0 and depth >= 0")

    def grow(X: Array, g: Array, h: Array, depth: int) -> Array:
        G, H = g.sum(), h.sum()
        leaf = np.array([[0, 0, 0, -nu * G / (H + lam)]])
        if depth < 1 or len(X) == 1:
            return leaf
        order = X.argsort(axis=0)
        x = np.take_along_axis(X, order, axis=0)
        GL, HL = (v[order].cumsum(axis=0)[:-1] for v in (g, h))
        score = GL**2 / (HL + lam) + (G - GL) ** 2 / (H - HL + lam)
        gain = (score - G**2 / (H + lam)) * (x[:-1] < x[1:])
        i, j = np.unravel_index(gain.argmax(), gain.shape)
        if gain[i, j] <= 0:
            return leaf
        a, b = x[i : i + 2, j]
        t = min((a + b) / 2, np.nextafter(b, a))
        sides = X[:, j] <= t, X[:, j] > t
        left, right = (grow(X[s], g[s], h[s], depth - 1) for s in sides)
        return np.vstack([[j, t, 1 + len(left), 0], left, right])

    start = np.log(y.sum() / (1 - y).sum()) if logistic else y.mean()
    F, trees = np.full(len(y), start), [np.array([[0, 0, 0, start]])]
    for _ in range(rounds):
        mu = np.exp(-np.logaddexp(0, -F)) if logistic else F
        h = mu * (1 - mu) if logistic else np.ones(len(y))
        trees.append(grow(X, mu - y, h, int(depth)))
        F += _weights(trees[-1], X)
    return tuple(trees), X.shape[1]


def predict(model: Model, X: ArrayLike) -> Array:
    """For each row of X, (m, p), the mean, or else the log-odds."""
    (trees, p), X = model, _real(X)
    if X.shape[1:] != (p,):
        raise ValueError(f"need a matrix X with {p} columns")
    return np.asarray(sum(_weights(_real(tree), X) for tree in trees))


def _weights(tree: Array, X: Array) -> Array:
    j, t, right, weight = tree[0]
    if not right:
        return np.full(len(X), weight)
    w, goes_left = np.empty(len(X)), X[:, int(j)] <= t
    w[goes_left] = _weights(tree[1:], X[goes_left])
    w[~goes_left] = _weights(tree[int(right) :], X[~goes_left])
    return w


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X, y = [[1], [2], [3], [4]], [1, 3, 7, 13]
    for rounds in (1, 2, 20):
        model = fit(X, y, rounds, nu=0.5, depth=1, lam=0)
        print(f"round {rounds}:", predict(model, X).round(2))

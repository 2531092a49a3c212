"""A decision tree, for classes or for numbers, with pruning."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def best_split(
    X: ArrayLike, Y: ArrayLike, entropy: bool = False
) -> tuple[int, float, float]:
    """The feature, the threshold, and the fall in n * impurity.
    X is (n, p). Y is n numbers, or (n, K) one-hot classes, whose
    variance is the Gini index. With no split, the feature is -1.

    >>> best_split([[1], [2], [4], [5]], [0, 0, 2, 2])
    (0, 3.0, 4.0)
    """
    X, Y = _checked(X, Y)
    if entropy and ((Y * Y != Y).any() or (Y.sum(axis=1) != 1).any()):
        raise ValueError("entropy needs one-hot classes")
    Y = Y if entropy else Y - Y.mean(axis=0)
    n, total, best = len(Y), Y.sum(axis=0), (-1, 0.0, 0.0)
    size = np.arange(1, n)[:, None]

    def purity(sums: Array, size: ArrayLike) -> Array:
        mean = sums / np.asarray(size)
        term = np.log2(np.where(mean > 0, mean, 1)) if entropy else mean
        return (sums * term).sum(axis=-1)

    for j, column in enumerate(X.T):
        order = column.argsort()
        x, left = column[order], Y[order].cumsum(axis=0)[:-1]
        if x[0] == x[-1]:
            continue
        gain = purity(left, size) + purity(total - left, n - size)
        gain = np.where(
            x[:-1] < x[1:], gain - purity(total, n), -np.inf
        )
        i = gain.argmax()
        if best[0] < 0 or gain[i] > best[2]:
            t = min((x[i] + x[i + 1]) / 2, np.nextafter(x[i + 1], x[i]))
            best = j, float(t), float(gain[i])
    return best


def fit(
    X: ArrayLike,
    Y: ArrayLike,
    depth: int = 100,
    alpha: float = 0,
    entropy: bool = False,
) -> tuple[Array, int]:
    """The tree, pruned at a cost of alpha a leaf, and p. Each row
    is a node: feature, threshold, left child (0 at a leaf), mean
    of Y. The right child comes straight after the left."""
    X, Y = _checked(X, Y)
    if not (depth >= 0 and alpha >= 0):
        raise ValueError("depth and alpha must be at least 0")
    nodes: list[list[float]] = []
    gains, queue = [], [(np.arange(len(X)), 0)]
    while len(nodes) < len(queue):
        rows, level = queue[len(nodes)]
        queue[len(nodes)] = np.arange(0), 0  # Frees the rows.
        j, t, gain, child = -1, 0.0, 0.0, 0
        if level < depth and np.ptp(Y[rows], axis=0).any():
            j, t, gain = best_split(X[rows], Y[rows], entropy)
        if j >= 0:
            child, left = len(queue), X[rows, j] <= t
            queue += [(rows[left], level + 1), (rows[~left], level + 1)]
        nodes.append([j, t, child, *Y[rows].mean(axis=0)])
        gains.append(gain / len(X))
    # From the leaves up, cut each branch that does not pay its way.
    tree, profit = np.array(nodes), np.zeros(len(nodes))
    for i in np.flatnonzero(tree[:, 2])[::-1]:
        child = int(tree[i, 2])
        below = profit[child] + profit[child + 1]
        profit[i] = max(0, gains[i] - float(alpha) + below)
        tree[i, 2] = child if profit[i] > 0 or alpha == 0 else 0
    return tree, X.shape[1]


def predict(model: tuple[Array, int], X: ArrayLike) -> Array:
    """The mean of Y in each row's leaf: (m,), or (m, K)."""
    tree, p, X = _real(model[0]), model[1], _real(X)
    if X.shape[1:] != (p,):
        raise ValueError(f"need a matrix X with {p} columns")
    feature, child = tree[:, 0].astype(int), tree[:, 2].astype(int)
    node, rows = np.zeros(len(X), int), np.arange(len(X))
    while len(rows := rows[child[node[rows]] > 0]):
        at = node[rows]
        node[rows] = child[at] + (X[rows, feature[at]] > tree[at, 1])
    return tree[node, 3] if tree.shape[1] == 4 else tree[node, 3:]


def _checked(X: ArrayLike, Y: ArrayLike) -> tuple[Array, Array]:
    X, Y = _real(X), _real(Y)
    if X.ndim != 2 or not 0 < len(X) == len(Y):
        raise ValueError("need an n by p matrix X, and n targets")
    return X, Y.reshape(len(X), -1)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    X = np.arange(1, 9)[:, None]
    Y = np.eye(2)[[0, 0, 0, 0, 1, 0, 1, 1]]
    for alpha in (0, 0.1, 0.3):
        p = predict(fit(X, Y, alpha=alpha), [[2], [6], [8]])
        print(f"alpha {alpha}:", p[:, 1].round(3))

"""A random forest, with its out-of-bag predictions."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Forest = tuple[tuple[Array, ...], int]  # The trees, and p.


def fit(
    X: ArrayLike,
    Y: ArrayLike,
    m: int,
    rng: np.random.Generator,
    trees: int = 100,
) -> tuple[Forest, Array]:
    """The forest, and out-of-bag predictions in the shape of Y (NaN
    for a row that every tree saw). X is (n, p), and Y is n numbers
    or (n, K) one-hot classes. Each split tries m features."""
    X, Y = _real(X), _real(Y)
    if X.ndim != 2 or not 0 < len(X) == len(Y):
        raise ValueError("need an n by p matrix X, and n targets")
    if m not in range(1, X.shape[1] + 1) or trees < 1:
        raise ValueError("need m from 1 to p, and at least one tree")
    n, shape, Y = len(X), Y.shape, Y.reshape(len(X), -1)
    forest, total, votes = [], np.zeros_like(Y), np.zeros((n, 1))
    for _ in range(trees):
        bag = rng.integers(n, size=n)
        forest.append(_grow(X[bag], Y[bag], int(m), rng))
        out = np.bincount(bag, minlength=n) == 0
        total[out] += _leaves(forest[-1], X[out])
        votes[out] += 1
    oob = total / np.where(votes, votes, np.nan)
    return (tuple(forest), X.shape[1]), oob.reshape(shape)


def predict(forest: Forest, X: ArrayLike) -> Array:
    """The trees' mean for each row of X: a number, or K shares."""
    (trees, p), X = forest, _real(X)
    if X.shape[1:] != (p,):
        raise ValueError(f"need a matrix X with {p} columns")
    total = np.asarray(sum(_leaves(_real(tree), X) for tree in trees))
    return (total[:, 0] if total.shape[1] == 1 else total) / len(trees)


def _grow(
    X: Array, Y: Array, m: int, rng: np.random.Generator
) -> Array:
    """A row a node: feature, threshold, left child, mean of Y."""
    nodes, stack = {}, [(0, X, Y)]
    while stack:
        node, X, Y = stack.pop()
        nodes[node] = [0, 0, 0, *Y.mean(axis=0)]
        varied = np.flatnonzero((X[0] != X).any(axis=0))
        if len(varied) == 0 or (Y[0] == Y).all():
            continue
        tried = rng.permutation(varied)[:m]
        order, n = X[:, tried].argsort(axis=0, kind="stable"), len(X)
        x, size = X[order, tried], np.arange(1.0, n)[:, None]
        sums = (Y - Y.mean(axis=0))[order].cumsum(axis=0)[:-1]
        gain = (sums**2).sum(axis=2) / (size * (n - size))
        gain[x[:-1] == x[1:]] = -1
        # Among splits that tie, up to rounding, take the first.
        i, j = np.argwhere(gain >= (1 - 1e-9) * gain.max())[0]
        a, b = x[i : i + 2, j]
        t = min((a + b) / 2, np.nextafter(b, a))
        child, left = len(nodes) + len(stack), X[:, tried[j]] <= t
        nodes[node][:3] = tried[j], t, child
        stack.append((child, X[left], Y[left]))
        stack.append((child + 1, X[~left], Y[~left]))
    return np.array([nodes[i] for i in range(len(nodes))])


def _leaves(tree: Array, X: Array) -> Array:
    feature, child = tree[:, [0, 2]].T.astype(int)
    node = np.zeros(len(X), int)
    while child[node].any():
        right = X[np.arange(len(X)), feature[node]] > tree[node, 1]
        node = np.where(child[node], child[node] + right, node)
    return tree[node, 3:]


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    X = rng.uniform(-1, 1, (200, 2))
    y = (np.hypot(*X.T) < 0.8).astype(int)  # Inside a circle?
    forest, oob = fit(X, np.eye(2)[y], m=1, rng=rng, trees=50)
    print("classes", predict(forest, [[0, 0], [1, 1]]).argmax(axis=1))
    accuracy = np.mean(oob.argmax(axis=1) == y)
    print("out-of-bag accuracy above 90%:", accuracy > 0.9)

"""Entropy, cross-entropy and KL divergence, in nats."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def entropy(p: ArrayLike) -> float:
    """The expected surprise, -log p.

    >>> entropy([1, 0])
    0.0
    """
    p = _distribution(p)
    p = p[p > 0]  # 0 log 0 counts as 0
    return abs(float(p @ np.log(p)))


def cross_entropy(p: ArrayLike, q: ArrayLike) -> float:
    """The expected surprise under the model q, if the truth is p.

    >>> cross_entropy([0.5, 0.5], [1, 0])
    inf
    """
    return entropy(p) + kl(p, q)


def kl(p: ArrayLike, q: ArrayLike) -> float:
    """KL(p || q): the extra surprise from believing q, not p.

    >>> round(kl([1, 0], [0.5, 0.5]), 4)
    0.6931
    """
    p, q = _distribution(p), _distribution(q)
    if p.shape != q.shape:
        raise ValueError("need probabilities of the same outcomes")
    wasted = q[p == 0].sum()
    p, q = p[p > 0], q[p > 0]
    if not q.all():
        return math.inf
    # Adding q - p, which sums to 0, leaves no term negative.
    terms = p * (np.log(p) - np.log(q)) + (q - p)
    # Where p is near q that cancels, so use its series in v.
    v = (p - q) / (p + q)
    w = v * v
    series = (p - q) * v + 2 * p * v * w * (1 / 3 + w / 5 + w * w / 7)
    return float(np.where(abs(v) < 0.01, series, terms).sum() + wasted)


def frequencies(
    data: Iterable[Hashable], outcomes: Iterable[Hashable]
) -> Array:
    """The empirical distribution of the data over the outcomes.

    >>> frequencies("abba", outcomes="abc").tolist()
    [0.5, 0.5, 0.0]
    """
    seen = Counter(data)
    counts = np.array([seen.pop(outcome, 0) for outcome in outcomes])
    if seen or not counts.any():
        raise ValueError("need some data, all among the outcomes")
    return counts / counts.sum()


def _distribution(p: ArrayLike) -> Array:
    p = _real(p)
    if p.ndim != 1 or (p < 0).any() or abs(p.sum() - 1) > 1e-5:
        raise ValueError("need probabilities >= 0 that sum to 1")
    return p / p.sum()  # float32 sums to 1 only roughly


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    p, q = [0.5, 0.5], [0.9, 0.1]
    print(f"H(p)       {entropy(p):.4f}")
    print(f"CE(p, q)   {cross_entropy(p, q):.4f}")
    print(f"KL(p || q) {kl(p, q):.4f}")
    print(f"KL(q || p) {kl(q, p):.4f}")

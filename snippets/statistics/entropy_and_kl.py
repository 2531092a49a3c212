"""Entropy, cross-entropy and KL divergence, in nats."""

import math

import numpy as np
from numpy.typing import ArrayLike


def cross_entropy(p: ArrayLike, q: ArrayLike) -> float:
    """The mean surprise under the model q, if the truth is p.

    >>> cross_entropy([0.5, 0.5], [1, 0])
    inf
    """
    p, q = np.asarray(p, float), np.asarray(q, float)
    if p.ndim != 1 or p.shape != q.shape:
        raise ValueError("need lists of chances of one length")
    for law in (p, q):
        if not ((law >= 0).all() and abs(law.sum() - 1) < 1e-9):
            raise ValueError("need chances >= 0 that sum to 1")
    possible = p > 0  # the other outcomes add nothing
    if not q[possible].all():
        return math.inf
    return abs(math.fsum(p[possible] * np.log(q[possible])))


def entropy(p: ArrayLike) -> float:
    """The mean surprise when the model is the truth.

    >>> entropy([1, 0])
    0.0
    """
    return cross_entropy(p, p)


def kl(p: ArrayLike, q: ArrayLike) -> float:
    """The extra surprise from believing q when the truth is p.

    >>> round(kl([1, 0], [0.5, 0.5]), 4)
    0.6931
    """
    # Rounding can push a tiny difference below zero.
    return max(0.0, cross_entropy(p, q) - entropy(p))


if __name__ == "__main__":
    p, q = [0.5, 0.5], [0.9, 0.1]
    print(f"H(p)       {entropy(p):.4f}")
    print(f"CE(p, q)   {cross_entropy(p, q):.4f}")
    print(f"KL(p || q) {kl(p, q):.4f}")
    print(f"KL(q || p) {kl(q, p):.4f}")

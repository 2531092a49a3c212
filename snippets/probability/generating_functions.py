"""Sums, tail bounds and extinction, from p[k] = P(X = k)."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def sum_pmf(p: ArrayLike, n: int) -> Array:
    """The mass function of a sum of n copies: the coefficients of
    G(s)**n. An FFT would be faster, but would lose the far tails.

    >>> sum_pmf([0.5, 0.5], n=2).tolist()
    [0.25, 0.5, 0.25]
    """
    p, total = _pmf(p), np.ones(1)
    for bit in f"{_count(n):b}":  # square and multiply
        total = np.convolve(total, total)
        if bit == "1":
            total = np.convolve(total, p)
    return total


def chernoff(p: ArrayLike, n: int, a: float) -> float:
    """Chernoff's bound on P(the sum of n copies >= a), at the best t.

    >>> round(chernoff([0.5, 0.5], n=100, a=75) * 1e6, 2)
    2.08
    """
    p, n, a = _pmf(p), _count(n), float(np.asarray_chkfinite(a))
    k = np.flatnonzero(p)
    p, top = p[k], int(k[-1])
    if a >= n * top:
        return float(p[-1] ** n) if a == n * top else 0.0
    # For s = exp(-t), Y = top - X, the bound is (E[s**Y] / s**y)**n.
    Y, y = top - k, top - a / n
    s = _least(lambda s: p * s**Y @ (Y - y) >= 0)
    return math.exp(n * (math.log(p @ s**Y) - y * math.log(s)))


def extinction(p: ArrayLike) -> float:
    """P(a line dies out), if each leaves k children with p[k].

    >>> round(extinction([0.25, 0, 0.75]), 4)
    0.3333
    """
    p = _pmf(p)
    if p[0] == 0:
        return 0.0
    # Dividing G(s) - s by 1 - s removes the root at 1, and leaves
    # p[0] - P(X > 1) s - P(X > 2) s**2 - ..., which is decreasing.
    tails, k = p[:1:-1].cumsum()[::-1], np.arange(1, len(p) - 1)
    return _least(lambda s: tails @ s**k >= p[0])


def _least(holds: Callable[[float], np.bool_]) -> float:
    """The least s in (0, 1) that passes, or else 1, by bisection."""
    low, high = 0.0, 1.0
    while low < (s := (low + high) / 2) < high:
        low, high = (low, s) if holds(s) else (s, high)
    return high


def _pmf(p: ArrayLike) -> Array:
    if np.iscomplexobj(p) or np.ndim(p) != 1:
        raise ValueError("need a list of real numbers")
    p = np.asarray_chkfinite(p, float)
    if abs(p.sum() - 1) > 1e-6 or p.min() < 0:  # float32 will do
        raise ValueError("need probabilities that add up to 1")
    return p / p.sum()


def _count(n: int) -> int:
    if not (n >= 1 and n % 1 == 0):
        raise ValueError("need a whole number n >= 1")
    return int(n)


if __name__ == "__main__":
    die = [0] + [1 / 6] * 6
    print(
        f"P(100 dice total 400+) = {sum_pmf(die, 100)[400:].sum():.5f}"
    )
    print(f"Chernoff's bound: {chernoff(die, 100, 400):.5f}")
    print(f"the amoeba dies out: {extinction([1 / 4] * 4):.6f}")

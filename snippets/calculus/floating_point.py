"""The gaps between floats, and two formulas made stable."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike


def spacing(x: float, p: int = 53) -> float:
    """The gap from x to the next number with p binary digits.

    >>> spacing(1000, p=4)
    64.0
    """
    if not 0 < x < math.inf or p not in range(1, 54):
        raise ValueError("need finite x > 0, and p from 1 to 53")
    _, power = math.frexp(x)
    return max(2.0 ** (power - p), math.ulp(0))


def variance(values: Iterable[float]) -> float:
    """The mean squared deviation, in one pass (Welford).

    >>> variance([1, 3])
    1.0
    """
    n, m, S = 0, 0.0, 0.0
    for x in map(float, values):
        n += 1
        d = x - m
        m += d / n
        S += d * (x - m)
    if n == 0 or not math.isfinite(S):
        raise ValueError("need values, with a finite variance")
    return S / n


def logsumexp(z: ArrayLike) -> float:
    """log(sum(exp(z))). An entry of -inf is the log of zero.

    >>> logsumexp([-1000, -math.inf])
    -1000.0
    """
    z = np.sort(np.asarray(z, float), axis=None)
    if z.size == 0 or not np.isfinite(z[-1]):
        raise ValueError("the largest entry must be finite")
    # The largest entry's term is exactly 1, which log1p adds.
    c, rest = z[-1], z[:-1]
    return float(c + np.log1p(np.exp(rest - c).sum()))


if __name__ == "__main__":
    x = [1e9 + k for k in (4, 7, 13, 16)]
    print(f"spacing at 1: {spacing(1):.1e}")
    print(f"variance {variance(x)}")
    print(f"log-sum-exp {logsumexp([1000, 1001, 1002]):.4f}")

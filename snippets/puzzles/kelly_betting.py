"""A repeated bet that pays b to 1 and is won with probability p."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def stake(p: float, b: float) -> float:
    """The Kelly fraction, which maximises the growth rate.

    >>> stake(0.5, b=2)
    0.25
    """
    p, b = _bet(p, b)
    return max(0.0, p - (1 - p) / b)


def growth(f: ArrayLike, p: float, b: float) -> Array:
    """The expected log growth a round, staking a fraction f.

    >>> growth([0.25, 0.75], p=0.5, b=2).round(4)
    array([ 0.0589, -0.235 ])
    """
    f, (p, b) = _real(f), _bet(p, b)
    if np.any((f < 0) | (f >= 1)):
        raise ValueError("need a fraction 0 <= f < 1")
    return p * np.log1p(b * f) + (1 - p) * np.log1p(-f)


def stake_from_returns(returns: ArrayLike) -> float:
    """The f >= 0 that maximises the mean of log(1 + f r), where
    r is the profit per unit staked. Above 1, it means borrowing.

    >>> round(stake_from_returns([2, -1]), 6)
    0.25
    """
    r = _real(returns)
    if r.ndim != 1 or not (r < 0).any():
        raise ValueError("need a list of returns with a loss in it")
    low, high = 0.0, -1 / r.min()  # at high, the worst loss is ruin
    for _ in range(100):  # bisection
        f = (low + high) / 2
        if np.mean(r / (1 + f * r)) > 0:  # the derivative by f
            low = f
        else:
            high = f
    return float(low)


def _bet(p: float, b: float) -> tuple[float, float]:
    if not (0 < p < 1 and 0 < b < math.inf):
        raise ValueError("need 0 < p < 1 and finite odds b > 0")
    return float(p), float(b)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    p, b, n = 0.6, 1, 100
    best = stake(p, b)
    print(f"Kelly fraction {best:.4f}")
    print(f"stake   growth  behind after {n}")
    for f in (best / 2, best, 2 * best, 4 * best):
        behind = sum(
            math.comb(n, k) * p**k * (1 - p) ** (n - k)
            for k in range(n + 1)
            if (1 + b * f) ** k * (1 - f) ** (n - k) < 1
        )
        print(f"{f:5.1f}  {growth(f, p, b):7.4f}  {behind:.1%}")

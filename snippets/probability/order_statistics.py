"""The kth smallest of n draws, and an interval for a quantile."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def pdf(u: ArrayLike, k: int, n: int) -> Array:
    """The density at u of the kth smallest of n uniforms.

    For another distribution, take pdf(F(x), k, n) * f(x).

    >>> pdf([0, 0.25, 0.5], k=2, n=3).round(4)
    array([0.   , 1.125, 1.5  ])
    """
    u, (k, n) = _real(u), _ranks(k, n)
    inside, u = (u >= 0) & (u <= 1), u.clip(0, 1)
    log_ways = math.lgamma(n + 1) - math.lgamma(k)
    log_ways -= math.lgamma(n - k + 1)
    with np.errstate(divide="ignore"):  # log(0) = -inf is right
        below = (k - 1) * np.log(u) if k > 1 else 0
        above = (n - k) * np.log1p(-u) if k < n else 0
    return inside * np.exp(log_ways + below + above)


def piece(k: int, n: int) -> float:
    """The mean length of the kth longest of a unit stick's n pieces.

    >>> piece(1, n=2)
    0.75
    """
    k, n = _ranks(k, n)
    return math.fsum(1 / j for j in range(k, n + 1)) / n


def quantile_interval(
    x: ArrayLike, q: float = 0.5, level: float = 0.95
) -> tuple[float, float]:
    """Two of the data that hold the true q-quantile with probability
    `level` or more. An end is infinite if the data are too few.

    >>> quantile_interval([12, 7, 3, 9, 30, 5])
    (3.0, 30.0)
    """
    x, q = _real(x), float(q)
    if not (x.ndim == 1 and 0 < q < 1 and 0 < level < 1):
        raise ValueError("need a list x, and q and level in (0, 1)")
    # The number of data below the quantile is Bin(n, q).
    n, j = len(x), np.arange(len(x))
    log_ratios = np.log((n - j) / (j + 1) * q / (1 - q))
    log_p = np.append(0, log_ratios.cumsum())
    p = np.exp(log_p - log_p.max())
    tail = (1 - float(level)) / 2 * p.sum()
    low = np.searchsorted(p.cumsum(), tail, "right")
    high = n + 1 - np.searchsorted(p[::-1].cumsum(), tail, "right")
    ranked = np.partition(np.r_[-np.inf, x, np.inf], [low, high])
    return float(ranked[low]), float(ranked[high])


def _ranks(k: int, n: int) -> tuple[int, int]:
    # Past 10**8 draws, the logarithms leave under six digits.
    if not (1 <= k <= n <= 10**8 and k % 1 == n % 1 == 0):
        raise ValueError("need whole numbers 1 <= k <= n <= 10**8")
    return int(k), int(n)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    print("three pieces:", [round(piece(k, 3), 4) for k in (1, 2, 3)])
    print(f"density of the 2nd of 5 at 0.3: {pdf(0.3, 2, 5):.4f}")
    delays = np.random.default_rng(0).lognormal(3, 1, 1000)
    low, high = quantile_interval(delays, q=0.9)
    print(f"90th percentile: from {low:.1f} to {high:.1f}")

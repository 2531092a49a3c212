"""The binomial distribution: successes in n independent trials."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
log_gamma = np.vectorize(math.lgamma, otypes=[float])


def pmf(k: ArrayLike, n: int, p: float) -> Array:
    """P(X = k), in logarithms so that nothing overflows.

    >>> pmf([950, 1000], n=2000, p=0.5).round(4)
    array([0.0015, 0.0178])
    """
    k, (n, p) = _whole(k), _parameters(n, p)
    if p in (0, 1):
        return np.float64(1) * (k == n * p)
    possible = (k >= 0) & (k <= n)
    k = k.clip(0, n)
    log_ways = log_gamma(n + 1) - log_gamma(k + 1)
    log_ways -= log_gamma(n - k + 1)
    log_each = k * math.log(p) + (n - k) * math.log1p(-p)
    return possible * np.exp(log_ways + log_each)


def cdf(k: ArrayLike, n: int, p: float) -> Array:
    """P(X <= k). For a tiny P(X >= k), use cdf(n - k, n, 1 - p).

    >>> cdf([0, 1, 2], n=2, p=0.5).round(4)
    array([0.25, 0.75, 1.  ])
    """
    counts, F = _table(n, p, 40)  # no float is as small as the rest
    return np.interp(_whole(k), counts, F, left=0)


def sample(
    n: int, p: float, size: int, rng: Generator
) -> NDArray[np.int64]:
    """Independent draws, by inverting the CDF.

    >>> sample(5, 1, 3, np.random.default_rng(0)).tolist()
    [5, 5, 5]
    """
    counts, F = _table(n, p, 10)  # the rest is too rare to be drawn
    return counts[np.searchsorted(F, rng.random(size), "right")]


def _table(n: int, p: float, z: int) -> tuple[NDArray[np.int64], Array]:
    """The counts near the mean, and their CDF. Each tail left out
    is below exp(-z**2 / 2), by Bernstein's inequality."""
    n, p = _parameters(n, p)
    width = z * math.sqrt(n * p * (1 - p)) + z**2 / 3
    low, high = max(n * p - width, 0), min(n * p + width, n)
    counts = np.arange(int(low), int(high) + 1, dtype=np.int64)
    F = pmf(counts, n, p).cumsum()
    return counts, F / F[-1]


def _parameters(n: int, p: float) -> tuple[int, float]:
    # Past 10**8 trials, the logarithms leave under six digits.
    if not (0 <= n <= 10**8 and n % 1 == 0 and 0 <= p <= 1):
        raise ValueError("need whole 0 <= n <= 10**8, 0 <= p <= 1")
    return int(n), float(p)


def _whole(k: ArrayLike) -> Array:
    if np.iscomplexobj(k) or np.any(np.asarray_chkfinite(k, float) % 1):
        raise ValueError("need a whole number k")
    return np.asarray(k, float)


if __name__ == "__main__":
    n, p = 10, 1 / 2
    print(f"P(X = 3) = {pmf(3, n, p):.4f}")
    print(f"P(X >= 8) = {1 - cdf(7, n, p):.4f}")
    x = sample(n, p, 200_000, np.random.default_rng(0))
    print(f"mean {x.mean():.1f}, variance {x.var():.1f}")

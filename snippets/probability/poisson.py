"""The Poisson distribution: a count of rare events, with mean lam."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
log_gamma = np.vectorize(math.lgamma, otypes=[float])


def pmf(k: ArrayLike, lam: float) -> Array:
    """P(X = k), in logarithms so that nothing overflows.

    >>> pmf([950, 1000], lam=1000).round(4)
    array([0.0036, 0.0126])
    """
    k, lam = _whole(k), _mean(lam)
    possible = k >= 0
    k = k.clip(0)
    return possible * np.exp(k * math.log(lam) - lam - log_gamma(k + 1))


def cdf(k: ArrayLike, lam: float) -> Array:
    """P(X <= k), for one k or an array of them.

    >>> cdf([0, 1, 2], lam=3).round(4)
    array([0.0498, 0.1991, 0.4232])
    """
    counts, F = _table(lam)
    return np.interp(_whole(k), counts, F, left=0)


def sample(lam: float, size: int, rng: Generator) -> NDArray[np.int64]:
    """Independent draws, by inverting the CDF.

    >>> sample(1e-12, 3, np.random.default_rng(0)).tolist()
    [0, 0, 0]
    """
    counts, F = _table(lam)
    return counts[np.searchsorted(F, rng.random(size), "right")]


def _table(lam: float) -> tuple[NDArray[np.int64], Array]:
    """The counts whose probability a float can hold, and the CDF."""
    lam = _mean(lam)
    width = 40 * math.sqrt(lam) + 500
    low, high = max(lam - width, 0), lam + width
    counts = np.arange(int(low), int(high), dtype=np.int64)
    F = pmf(counts, lam).cumsum()
    return counts, F / F[-1]


def _mean(lam: float) -> float:
    # Past 10**8, the logarithms leave under six digits.
    if not 0 < lam <= 10**8:
        raise ValueError("need 0 < lam <= 10**8")
    return float(lam)


def _whole(k: ArrayLike) -> Array:
    if np.iscomplexobj(k) or np.any(np.asarray_chkfinite(k, float) % 1):
        raise ValueError("need a whole number k")
    return np.asarray(k, float)


if __name__ == "__main__":
    for k in range(3):
        print(f"P(X = {k}) = {pmf(k, 3):.3f}")
    x = sample(3, 200_000, np.random.default_rng(0))
    print(f"mean {x.mean():.1f}, variance {x.var():.1f}")

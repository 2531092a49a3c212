"""The geometric distribution: the trial of the first success."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def pmf(k: ArrayLike, p: float) -> Array:
    """P(X = k): fail k - 1 times, then succeed.

    >>> pmf([1, 2, 3], p=0.5).round(4)
    array([0.5  , 0.25 , 0.125])
    """
    k = _whole(k)
    return (k >= 1) * float(p) * np.exp(_log_tail(k - 1, p))


def cdf(k: ArrayLike, p: float) -> Array:
    """P(X <= k): the first k trials do not all fail.

    >>> cdf([1, 2, 3], p=0.5).round(4)
    array([0.5  , 0.75 , 0.875])
    """
    return abs(np.expm1(_log_tail(_whole(k), p)))


def sample(p: float, size: int, rng: Generator) -> NDArray[np.int64]:
    """Independent draws, each from one uniform number.

    >>> sample(1, 3, np.random.default_rng(0)).tolist()
    [1, 1, 1]
    """
    if p < 1e-17:
        raise ValueError("need p >= 1e-17 for draws to fit 64 bits")
    u = 1 - rng.random(size)  # never 0
    failures = np.floor(np.log(u) / _log_q(p))
    return 1 + failures.astype(np.int64)


def _log_tail(k: Array, p: float) -> Array:
    """log P(X > k)."""
    return k.clip(0) * np.where(k > 0, _log_q(p), 0)


def _log_q(p: float) -> float:
    """log(1 - p), without rounding a tiny p away."""
    if not 0 < p <= 1:
        raise ValueError("need 0 < p <= 1")
    return math.log1p(-float(p)) if p < 1 else -math.inf


def _whole(k: ArrayLike) -> Array:
    if np.iscomplexobj(k) or np.any(np.asarray_chkfinite(k, float) % 1):
        raise ValueError("need a whole number k")
    return np.asarray(k, float)


if __name__ == "__main__":
    p = 1 / 6
    for k in (1, 2, 3):
        print(f"first six on roll {k}: {pmf(k, p):.4f}")
    x = sample(p, 500_000, np.random.default_rng(0))
    print(f"mean {x.mean():.1f}, variance {x.var():.0f}")

"""The exponential distribution, and the Poisson process of rate lam."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def pdf(t: ArrayLike, lam: float) -> Array:
    """The density, at one time t or an array of them.

    >>> pdf([-1, 0], lam=2).tolist()
    [0.0, 2.0]
    """
    t, lam = _real(t), _rate(lam)
    return (t >= 0) * lam * np.exp(-lam * t.clip(0))


def cdf(t: ArrayLike, lam: float) -> Array:
    """P(T <= t). expm1 keeps the digits of a tiny probability.

    >>> cdf([0, 1], lam=2).round(4)
    array([0.    , 0.8647])
    """
    t, lam = _real(t), _rate(lam)
    return -np.expm1(-lam * t.clip(0))


def sample(lam: float, size: int, rng: Generator) -> Array:
    """Independent waiting times, by inverting the CDF."""
    return -np.log1p(-rng.random(size)) / _rate(lam)


def arrivals(lam: float, t: float, rng: Generator) -> Array:
    """The times of a Poisson process up to t: add up the waits.

    >>> arrivals(3, 0, np.random.default_rng(0)).size
    0
    """
    lam, t = _rate(lam), float(t)
    if not 0 <= lam * t <= 10**7:
        raise ValueError("need t >= 0 and lam * t <= 10**7")
    batch = int(lam * t) + 1
    times = sample(lam, batch, rng).cumsum()
    while times[-1] <= t:
        later = times[-1] + sample(lam, batch, rng).cumsum()
        times = np.append(times, later)
    return times[times <= t]


def _rate(lam: float) -> float:
    if not 0 < lam < math.inf:
        raise ValueError("need a finite rate lam > 0")
    return float(lam)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.isnan(np.asarray(x, float)).any():
        raise ValueError("need real numbers, not NaN")
    return np.asarray(x, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    print(f"density at 0.5: {pdf(0.5, 3):.4f}")
    print(f"mean wait {sample(3, 200_000, rng).mean():.2f}")
    hours = arrivals(3, 100_000, rng).astype(int)
    n = np.bincount(hours, minlength=100_000)
    print(f"hourly: mean {n.mean():.1f}, variance {n.var():.1f}")

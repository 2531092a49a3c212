"""The exponential law with rate lam, and the Poisson process."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(lam: float) -> None:
    if not 0 < lam < math.inf:
        raise ValueError("need a finite rate lam > 0")


def pdf(t: float, lam: float) -> float:
    """The density at t.

    >>> pdf(0, lam=2)
    2.0
    """
    _check(lam)
    if math.isnan(t):
        raise ValueError("need a number t, not NaN")
    return lam * math.exp(-lam * t) if t >= 0 else 0.0


def sample(
    lam: float, size: int, rng: Generator
) -> NDArray[np.float64]:
    """Independent waits, by inverting the tail."""
    _check(lam)
    return -np.log1p(-rng.random(size)) / lam


def arrivals(
    lam: float, t: float, rng: Generator
) -> NDArray[np.float64]:
    """The times of a Poisson process up to t: add up the waits.

    >>> arrivals(3, 0, np.random.default_rng(0)).size
    0
    """
    _check(lam)
    if not 0 <= lam * t <= 10**7:
        raise ValueError("need t >= 0 and lam * t <= 10**7")
    batch = int(lam * t) + 1
    times = sample(lam, batch, rng).cumsum()
    while times[-1] <= t:
        later = times[-1] + sample(lam, batch, rng).cumsum()
        times = np.append(times, later)
    return times[times <= t]


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    print(f"density at 0.5: {pdf(0.5, 3):.4f}")
    print(f"mean wait {sample(3, 200_000, rng).mean():.2f}")
    hours = arrivals(3, 100_000, rng).astype(int)
    n = np.bincount(hours, minlength=100_000)
    print(f"hourly: mean {n.mean():.1f}, variance {n.var():.1f}")

"""Intervals for a mean. If x is a matrix, each row is a sample."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def z_interval(
    x: ArrayLike, sigma: float, alpha: float = 0.05
) -> Array:
    """The two ends, when the standard deviation is known.

    >>> z_interval([-1, 1, -1, 1], sigma=2).round(2)
    array([-1.96,  1.96])
    """
    x = _sample(x)
    if not (0 < sigma < math.inf and 0 < alpha < 1):
        raise ValueError("need a finite sigma > 0, 0 < alpha < 1")
    z = -NormalDist().inv_cdf(alpha / 2)
    reach = z * sigma / math.sqrt(x.shape[-1])
    return np.array([x.mean(-1) - reach, x.mean(-1) + reach])


def t_interval(x: ArrayLike, alpha: float = 0.05) -> Array:
    """The two ends, when it is estimated from the sample.

    >>> t_interval([-1, 1]).round(2)
    array([-12.71,  12.71])
    """
    x = _sample(x)
    reach = _t(x.shape[-1] - 1, alpha) * standard_error(x)
    return np.array([x.mean(-1) - reach, x.mean(-1) + reach])


def standard_error(x: ArrayLike) -> Array:
    """The estimated standard deviation of the sample's mean."""
    x = _sample(x)
    n, deviations = x.shape[-1], x - x.mean(-1, keepdims=True)
    # The root of the sum of squares, safe from underflow.
    length = np.hypot.reduce(deviations, axis=-1)
    return np.asarray(length / math.sqrt(n * (n - 1)))


def _t(nu: int, alpha: float) -> float:
    """The multiplier that leaves alpha in Student's two tails."""
    if not 1e-4 <= alpha < 1:
        raise ValueError("need 0.0001 <= alpha < 1")
    # If t = sqrt(nu) tan(a), the angle a has a density in
    # proportion to cos(a)**(nu - 1). Add it up from the tail.
    top = min(math.pi / 2, 12 / math.sqrt(nu))
    a = np.linspace(top, 0, 50_001)
    mass = np.cos((a[1:] + a[:-1]) / 2) ** (nu - 1)
    tail = np.append(0, mass.cumsum()) / mass.sum()
    return math.sqrt(nu) * math.tan(np.interp(alpha, tail, a))


def _sample(data: ArrayLike) -> Array:
    x = np.atleast_1d(np.asarray(data, float))
    if x.shape[-1] < 2 or not (abs(x) < 1e150).all():
        raise ValueError("need two or more values, below 1e150")
    return x


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    print("z: {:.3f} to {:.3f}".format(*z_interval(x, sigma=2)))
    print("t: {:.3f} to {:.3f}".format(*t_interval(x)))

    print("coverage, n = 10   z     t")
    rng = np.random.default_rng(0)
    laws = {  # both have mean 1 and variance 1
        "normal": rng.normal(1, 1, (50_000, 10)),
        "exponential": rng.exponential(1, (50_000, 10)),
    }
    for name, X in laws.items():
        ends = z_interval(X, sigma=1), t_interval(X)
        hits = [np.mean((lo <= 1) & (hi >= 1)) for lo, hi in ends]
        print(f"{name:17}", *(f"{h:.2f}" for h in hits), sep="  ")

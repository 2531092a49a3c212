"""Intervals for a mean, which should cover with chance 1 - alpha."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def _checked(data: ArrayLike, alpha: float = 0.05) -> Array:
    x = np.atleast_1d(np.asarray(data, float))
    if x.shape[-1] < 2 or not (abs(x) < 1e150).all():
        raise ValueError("need two or more values, below 1e150")
    if not 1e-4 <= alpha < 1:
        raise ValueError("need 0.0001 <= alpha < 1")
    return x


def standard_error(x: ArrayLike) -> Array:
    """Of the mean. Here and below, each row of x is a sample.

    >>> print(standard_error([1, 3]))
    1.0
    """
    x = _checked(x)
    return np.asarray(x.std(-1, ddof=1) / math.sqrt(x.shape[-1]))


def z_interval(
    x: ArrayLike, sigma: float, alpha: float = 0.05
) -> Array:
    """The two ends, when the standard deviation is known.

    >>> z_interval([-1, 1, -1, 1], sigma=2).round(2)
    array([-1.96,  1.96])
    """
    x = _checked(x, alpha)
    if not 0 < sigma < math.inf:
        raise ValueError("need a finite sigma > 0")
    z = -NormalDist().inv_cdf(alpha / 2)
    reach = z * sigma / math.sqrt(x.shape[-1])
    return np.array([x.mean(-1) - reach, x.mean(-1) + reach])


def t_interval(x: ArrayLike, alpha: float = 0.05) -> Array:
    """The two ends, when it is estimated.

    >>> t_interval([-1, 1]).round(2)
    array([-12.71,  12.71])
    """
    x = _checked(x, alpha)
    nu = x.shape[-1] - 1
    # If t = sqrt(nu) tan(a), the angle a has a density in
    # proportion to cos(a)**(nu - 1). Add it up from the tail.
    top = min(math.pi / 2, 12 / math.sqrt(nu))
    a = np.linspace(top, 0, 50_001)
    mass = np.cos((a[1:] + a[:-1]) / 2) ** (nu - 1)
    tail = np.append(0, mass.cumsum()) / mass.sum()
    t = math.sqrt(nu) * math.tan(np.interp(alpha, tail, a))
    reach = t * standard_error(x)
    return np.array([x.mean(-1) - reach, x.mean(-1) + reach])


def bootstrap(
    x: ArrayLike, alpha: float = 0.05, resamples: int = 1000
) -> Array:
    """The two ends of the percentile interval.

    >>> bootstrap([1, 3])
    array([1., 3.])
    """
    x = _checked(x, alpha)
    if not (resamples * alpha >= 2 and resamples % 1 == 0):
        raise ValueError("need whole resamples >= 2 / alpha")
    n, rng = x.shape[-1], np.random.default_rng(0)
    # A resample is a count of how often each point is drawn.
    counts = rng.multinomial(n, [1 / n] * n, int(resamples))
    cuts = [alpha / 2, 1 - alpha / 2]
    return np.asarray(np.quantile(x @ counts.T / n, cuts, axis=-1))


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    print("z: {:.3f} to {:.3f}".format(*z_interval(x, sigma=2)))
    print("t: {:.3f} to {:.3f}".format(*t_interval(x)))
    print("bootstrap: {:.1f} to {:.1f}".format(*bootstrap(x)))

    print("coverage, n = 10   z     t     boot")
    rng = np.random.default_rng(1)
    laws = {  # both have mean 1 and variance 1
        "normal": rng.normal(1, 1, (2000, 10)),
        "exponential": rng.exponential(1, (2000, 10)),
    }
    for name, X in laws.items():
        ends = z_interval(X, 1), t_interval(X), bootstrap(X)
        hits = [np.mean((lo <= 1) & (hi >= 1)) for lo, hi in ends]
        print(f"{name:17}", *(f"{h:.2f}" for h in hits), sep="  ")

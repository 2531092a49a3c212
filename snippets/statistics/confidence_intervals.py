"""Intervals for a mean. If x is a matrix, each row is a sample."""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
NODES, WEIGHTS = np.polynomial.legendre.leggauss(64)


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
    z = -NormalDist().inv_cdf(float(alpha) / 2)
    margin = z * float(sigma) / math.sqrt(x.shape[-1])
    return np.array([x.mean(-1) - margin, x.mean(-1) + margin])


def t_interval(x: ArrayLike, alpha: float = 0.05) -> Array:
    """The two ends, when it is estimated from the sample.

    >>> t_interval([-1, 1]).round(2)
    array([-12.71,  12.71])
    """
    x = _sample(x)
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    t = _critical_value(x.shape[-1] - 1, float(alpha))
    margin = t * standard_error(x)
    return np.array([x.mean(-1) - margin, x.mean(-1) + margin])


def standard_error(x: ArrayLike) -> Array:
    """The estimated standard deviation of the sample mean."""
    x = _sample(x)
    n, deviations = x.shape[-1], x - x.mean(-1, keepdims=True)
    deviations -= deviations.mean(-1, keepdims=True)  # rounding
    # The root of the sum of squares, safe at any scale.
    length = np.hypot.reduce(deviations, axis=-1)
    return np.asarray(length / math.sqrt(n * (n - 1)))


def _critical_value(nu: int, alpha: float) -> float:
    """The t with P(|T| > t) = alpha, by bisection on log t."""
    target = alpha * _tail_area(0, nu)
    low, high = -40.0, 709.0
    for _ in range(60):
        middle = (low + high) / 2
        if _tail_area(math.exp(middle), nu) > target:
            low = middle
        else:
            high = middle
    return math.exp(low)


def _tail_area(t: float, nu: int) -> float:
    """Student's P(T > t), up to a constant factor.

    If T = sqrt(nu) cot(a), the angle a has a density in proportion
    to sin(a)**(nu - 1). Integrate it by Gauss-Legendre quadrature.
    """
    end = math.atan2(math.sqrt(nu), t)
    width = min(end, 12 / math.sqrt(nu))  # the rest is negligible
    a = end - width * (NODES + 1) / 2
    return float(width * WEIGHTS @ np.sin(a) ** (nu - 1))


def _sample(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) == 0 or np.shape(x)[-1] < 2:
        raise ValueError("need two or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    print("z: {:.3f} to {:.3f}".format(*z_interval(x, sigma=2)))
    print("t: {:.3f} to {:.3f}".format(*t_interval(x)))

    print("coverage, n = 10   z     t")
    rng = np.random.default_rng(0)
    populations = {  # both have mean 1 and variance 1
        "normal": rng.normal(1, 1, (50_000, 10)),
        "exponential": rng.exponential(1, (50_000, 10)),
    }
    for name, X in populations.items():
        ends = z_interval(X, sigma=1), t_interval(X)
        hits = [np.mean((lo <= 1) & (hi >= 1)) for lo, hi in ends]
        print(f"{name:17}", *(f"{h:.2f}" for h in hits), sep="  ")

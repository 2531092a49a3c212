"""Conjugate updates. A posterior is the prior for the next batch."""

import math

import numpy as np
from numpy.typing import ArrayLike

Pair = tuple[float, float]


def beta_update(a: float, b: float, k: int, n: int) -> Pair:
    """Beta(a, b), after k successes in n trials.

    >>> beta_update(1, 1, k=7, n=10)
    (8.0, 4.0)
    """
    a, b = _positive(a, b)
    if not 0 <= k <= n or k % 1 or n % 1:
        raise ValueError("need whole numbers 0 <= k <= n")
    return a + int(k), b + int(n) - int(k)


def gamma_update(a: float, b: float, k: int, t: float) -> Pair:
    """Gamma with shape a and rate b, after k events in a time t.

    >>> gamma_update(2, 1, k=10, t=3)
    (12.0, 4.0)
    """
    a, b, t = _positive(a, b, t)
    if not k >= 0 or k % 1:
        raise ValueError("need a whole number k >= 0")
    return a + int(k), b + t


def normal_update(
    m: float, tau: float, x: ArrayLike, sigma: float
) -> Pair:
    """The mean m and standard deviation tau of a normal prior,
    after readings x with a known standard deviation sigma.

    >>> normal_update(100, 3, [125], sigma=4)
    (109.0, 2.4)
    """
    tau, sigma = _positive(tau, sigma)
    if np.iscomplexobj(x) or np.ndim(x) != 1:
        raise ValueError("need a list of real readings")
    gaps = np.asarray_chkfinite(np.asarray(x, float) - float(m))
    # The prior is worth (sigma / tau)**2 readings.
    readings = len(gaps) + (sigma / tau) ** 2
    return float(m) + float(
        gaps.sum()
    ) / readings, sigma / readings**0.5


def beta_interval(a: float, b: float, alpha: float = 0.05) -> Pair:
    """The credible interval with alpha / 2 in each tail."""
    a, b = _positive(a, b)
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    low, high = (
        _odds(a, b, float(alpha) / 2),
        _odds(b, a, float(alpha) / 2),
    )
    return 1 / (1 + high), low / (1 + low)


def _odds(a: float, b: float, tail: float) -> float:
    """The value that p / (1 - p) exceeds with probability `tail`,
    by bisection. Those odds, times b / a, are F(2a, 2b)."""
    low, high = -600.0, 600.0
    for _ in range(60):
        middle = (low + high) / 2
        if _f_tail(math.exp(middle) * b / a, 2 * a, 2 * b) > tail:
            low = middle
        else:
            high = middle
    return math.exp(low)


def _f_tail(f: float, d1: float, d2: float) -> float:
    """P(F > f), by the incomplete beta's continued fraction."""
    if f == 0 or f == math.inf:
        return float(f == 0)
    if f < 1:
        return 1 - _f_tail(1 / f, d2, d1)
    a, b, odds = d2 / 2, d1 / 2, f * d1 / d2
    x, fraction = 1 / (1 + odds), 1.0
    for m in range(150 + int(min(a, b) ** 0.5), -1, -1):
        k = a + 2 * m
        odd = (a + m) * (a + b + m) * x / (k * (k + 1))
        even = (m + 1) * (b - m - 1) * x / ((k + 1) * (k + 2))
        fraction = 1 - odd / (1 + even / fraction)
    log = math.lgamma(a + b) - math.lgamma(a + 1) - math.lgamma(b)
    log -= a * math.log1p(odds) + b * math.log1p(1 / odds)
    return math.exp(log) / fraction


def _positive(*values: float) -> list[float]:
    if not all(0 < value < math.inf for value in values):
        raise ValueError("need finite parameters > 0")
    return [float(value) for value in values]


if __name__ == "__main__":
    a, b = beta_update(1, 1, k=7, n=10)
    print(f"mean {a / (a + b):.4f}")
    print("95% credible: {:.4f} to {:.4f}".format(*beta_interval(a, b)))

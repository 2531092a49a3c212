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
    mean = float(m) + float(gaps.sum()) / readings
    return mean, sigma / readings**0.5


def beta_interval(a: float, b: float, alpha: float = 0.05) -> Pair:
    """The credible interval with alpha / 2 in each tail."""
    a, b = _positive(a, b)
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    tail = float(alpha) / 2
    against, in_favour = _odds(b, a, tail), _odds(a, b, tail)
    return 1 / (1 + against), in_favour / (1 + in_favour)


def _odds(a: float, b: float, tail: float) -> float:
    """The value that p / (1 - p) exceeds with probability `tail`.
    Those odds, times b / a, are F(2a, 2b). Take Newton's steps in
    the log-odds z, and bisect if one would leave the bracket."""
    log_B = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    low, high, z = -600.0, 600.0, math.log(a / b)
    for _ in range(100):
        S = _f_tail(math.exp(z) * b / a, 2 * a, 2 * b)
        low, high = (z, high) if tail < S else (low, z)
        log_f = a * z - (a + b) * math.log1p(math.exp(z)) - log_B
        if S > 0:  # The slope of log S is -f / S.
            gap = math.log(S / tail)
            z += gap * math.exp(math.log(S) - log_f)
            if abs(gap) < 1e-9:
                break
        if not low < z < high:
            z = (low + high) / 2
    return math.exp(z)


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

"""Intervals for a proportion, from k successes in n trials."""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple


class Interval(NamedTuple):
    centre: float
    reach: float  # the margin of error

    @property
    def ends(self) -> tuple[float, float]:
        """The lower and upper ends, kept within 0 and 1."""
        centre, margin = self
        return max(centre - margin, 0.0), min(centre + margin, 1.0)


def wald(k: int, n: int, alpha: float = 0.05) -> Interval:
    """The textbook interval, whose coverage is too low.

    >>> wald(0, 10).ends
    (0.0, 0.0)
    """
    if not (0 <= k <= n and n >= 1 and k % 1 == n % 1 == 0):
        raise ValueError("need whole numbers 0 <= k <= n, n >= 1")
    k, n = int(k), int(n)
    standard_error = math.sqrt(k * (n - k) / n**3)
    return Interval(k / n, _z(alpha) * standard_error)


def wilson(k: int, n: int, alpha: float = 0.05) -> Interval:
    """Every p that is within z of its standard errors of k/n.

    >>> [round(end, 3) for end in wilson(0, 10).ends]
    [0.0, 0.278]
    """
    p_hat, d = wald(k, n, alpha)
    a = _z(alpha) ** 2 / int(n)
    centre = (p_hat + a / 2) / (1 + a)
    margin = math.hypot(d, a / 2) / (1 + a)
    return Interval(centre, margin)


def coverage(
    method: Callable[[int, int], Interval], n: int, p: float
) -> float:
    """The probability that the method's interval contains p.

    >>> round(coverage(wald, 2, 0.5), 6)
    0.5
    """
    if not (1 <= n <= 10**6 and n % 1 == 0 and 0 < p < 1):
        raise ValueError("need whole n from 1 to 10**6, 0 < p < 1")
    n, p, total = int(n), float(p), 0.0
    for k in range(n + 1):
        centre, margin = method(k, n)
        if abs(p - centre) <= margin:
            total += _binomial_pmf(k, n, p)
    return min(total, 1.0)


def _binomial_pmf(k: int, n: int, p: float) -> float:
    log_ways = math.lgamma(n + 1) - math.lgamma(k + 1)
    log_ways -= math.lgamma(n - k + 1)
    log_each = k * math.log(p) + (n - k) * math.log1p(-p)
    return math.exp(log_ways + log_each)


def _z(alpha: float) -> float:
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    return -NormalDist().inv_cdf(float(alpha) / 2)


if __name__ == "__main__":
    print("Wilson: {:.3f} to {:.3f}".format(*wilson(7, 10).ends))
    print("coverage, n = 10   Wald   Wilson")
    for p in (0.05, 0.2, 0.5):
        both = (f"{coverage(f, 10, p):.3f}" for f in (wald, wilson))
        print(f"p = {p:<13}", *both, sep="  ")

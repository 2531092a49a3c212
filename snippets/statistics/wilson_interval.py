"""Intervals for a chance, from k successes in n trials."""

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple


class Interval(NamedTuple):
    centre: float
    reach: float  # to either side


def _z(k: int, n: int, alpha: float) -> float:
    if not (0 <= k <= n and n >= 1 and k % 1 == n % 1 == 0):
        raise ValueError("need whole numbers 0 <= k <= n, n >= 1")
    if not 0 < alpha < 1:
        raise ValueError("need 0 < alpha < 1")
    return -NormalDist().inv_cdf(alpha / 2)


def wald(k: int, n: int, alpha: float = 0.05) -> Interval:
    """The textbook interval, which covers too seldom.

    >>> wald(0, 10)
    Interval(centre=0.0, reach=0.0)
    """
    z, share = _z(k, n, alpha), k / n
    return Interval(share, z * math.sqrt(share * (1 - share) / n))


def wilson(k: int, n: int, alpha: float = 0.05) -> Interval:
    """Every p that is within z of its standard errors of k/n.

    >>> round(sum(wilson(0, 10)), 3)  # the upper end
    0.278
    """
    share, d = wald(k, n, alpha)
    a = _z(k, n, alpha) ** 2 / n
    m = (share + a / 2) / (1 + a)
    w = math.sqrt(d**2 + a**2 / 4) / (1 + a)
    return Interval(m, w)


def coverage(
    method: Callable[[int, int], Interval], n: int, p: float
) -> float:
    """The exact chance that the method's interval holds p.

    >>> coverage(wald, 2, 0.5)
    0.5
    """
    if not (n in range(1, 1001) and 0 < p < 1):
        raise ValueError("need whole n from 1 to 1000, 0 < p < 1")
    n, total = int(n), 0.0
    for k in range(n + 1):
        centre, reach = method(k, n)
        if abs(p - centre) <= reach:
            total += math.comb(n, k) * p**k * (1 - p) ** (n - k)
    return total


if __name__ == "__main__":
    m, w = wilson(7, 10)
    print(f"Wilson: {m - w:.3f} to {m + w:.3f}")
    print("coverage, n = 10   Wald   Wilson")
    for p in (0.05, 0.2, 0.5):
        both = (f"{coverage(f, 10, p):.3f}" for f in (wald, wilson))
        print(f"p = {p:<13}", *both, sep="  ")

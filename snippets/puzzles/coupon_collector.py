"""The draws T needed to see all of n equally likely coupons."""

import math
from decimal import Decimal, localcontext

import numpy as np
from numpy.typing import ArrayLike, NDArray


def mean(n: int) -> float:
    """E[T] = n H_n. A long sum is taken from its asymptotic series.

    >>> mean(3)
    5.5
    """
    n = _count(n, least=1)
    if n <= 10**4:
        return math.fsum(n / j for j in range(1, n + 1))
    return n * (math.log(n) + np.euler_gamma) + 1 / 2 - 1 / (12 * n)


def variance(n: int) -> float:
    """Var(T): the sum of the geometric stages' variances.

    >>> variance(3)
    6.75
    """
    n = _count(n, least=1)
    if n <= 10**4:
        return math.fsum(n * (n - j) / j**2 for j in range(1, n + 1))
    return (math.pi * n) ** 2 / 6 - n + 1 / 2 - 1 / (6 * n) - mean(n)


def cdf(t: ArrayLike, n: int) -> NDArray[np.float64]:
    """P(T <= t), for one t or an array of them.

    >>> cdf([1, 2, 3], n=2).tolist()
    [0.0, 0.5, 0.75]
    """
    each = np.vectorize(_inclusion_exclusion, otypes=[float])
    return each(t, _count(n, least=1))[()]


def _inclusion_exclusion(t: int, n: int) -> float:
    t = _count(t, least=0)
    # Terms of up to 1e325 cancel, and a float goes down to 1e-324.
    with localcontext(prec=700):
        # P(T <= t) is at most exp(-expected number still missing).
        if t < n or n * (1 - Decimal(1) / n) ** t > 746:
            return 0.0
        total, ways = Decimal(1), 1
        for j in range(1, n):
            ways = ways * (n - j + 1) // j
            term = ways * (1 - Decimal(j) / n) ** t
            total += (-1) ** j * term
            if term * 10**20 < total:  # the rest is less than this term
                break
    return abs(float(total))


def _count(value: int, least: int) -> int:
    if not (value >= least and value % 1 == 0):
        raise ValueError(f"need a whole number >= {least}, not {value}")
    return int(value)


if __name__ == "__main__":
    print(f"mean {mean(6):.2f}, variance {variance(6):.2f}")
    for t in (6, 13, 15, 27):
        print(f"done within {t:2} rolls: {cdf(t, 6):.4f}")

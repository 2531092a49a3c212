"""The draws needed to see all of n equally likely kinds."""

import math


def _count(value: int, name: str, least: int) -> int:
    if not (value >= least and value % 1 == 0):
        raise ValueError(f"need a whole number {name} >= {least}")
    return int(value)


def mean(n: int) -> float:
    """The mean number of draws.

    >>> mean(3)
    5.5
    """
    n = _count(n, "n", 1)
    return math.fsum(n / j for j in range(1, n + 1))


def variance(n: int) -> float:
    """The variance of the number of draws.

    >>> variance(3)
    6.75
    """
    n = _count(n, "n", 1)
    return math.fsum(n * (n - j) / j**2 for j in range(1, n + 1))


def cdf(t: int, n: int) -> float:
    """The chance that t draws are enough.

    >>> cdf(3, n=2)
    0.75
    """
    t, n = _count(t, "t", 0), _count(n, "n", 1)
    complete = sum(
        (-1) ** j * math.comb(n, j) * (n - j) ** t for j in range(n + 1)
    )
    return float(complete / n**t)


if __name__ == "__main__":
    print(f"mean {mean(6):.2f}, variance {variance(6):.2f}")
    for t in (6, 13, 15, 27):
        print(f"done within {t:2} rolls: {cdf(t, 6):.4f}")

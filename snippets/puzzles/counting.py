"""Exact counts, and draws without replacement."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray


def arrangements(letters: Iterable[Hashable]) -> int:
    """The number of different orders: a multinomial coefficient.

    >>> arrangements("MISSISSIPPI")
    34650
    """
    counts = Counter(letters).values()
    repeats = math.prod(map(math.factorial, counts))
    return math.factorial(sum(counts)) // repeats


def solutions(n: int, k: int, cap: int | None = None) -> int:
    """The ways to write n as x1 + ... + xk, with 0 <= xi <= cap.

    >>> solutions(4, 3), solutions(4, 3, cap=2)
    (15, 6)
    """
    n, k, cap = _counts(n, k, n if cap is None else cap)
    if k == 0:
        return int(n == 0)
    total = 0
    for j in range(min(k, n // (cap + 1)) + 1):  # j parts are too big
        stars = n - j * (cap + 1)
        ways = math.comb(k, j) * math.comb(stars + k - 1, k - 1)
        total += (-1) ** j * ways
    return total


def derangements(n: int) -> int:
    """The orders of n things that leave none in its place.

    >>> derangements(4)
    9
    """
    (n,) = _counts(n)
    count = 1
    for m in range(1, n + 1):
        count = m * count + (-1) ** m
    return count


def hypergeometric(
    k: ArrayLike, N: int, K: int, n: int
) -> NDArray[np.float64]:
    """P(k marked in a sample of n from N things, K of them marked).

    >>> hypergeometric([0, 1, 2, 3], N=5, K=2, n=3).round(4)
    array([0.1, 0.6, 0.3, 0. ])
    """
    N, K, n = _counts(N, K, n)
    k = np.asarray_chkfinite(k)
    if max(K, n) > N or np.any(k % 1):
        raise ValueError("need K <= N, n <= N and a whole number k")
    # Further than this from the mean, a float can hold only zero.
    mean = n * K // max(N, 1)
    width = 40 * math.isqrt(mean) + 500
    low, high = max(0, n + K - N, mean - width), min(n, K, mean + width)
    j = np.arange(low, high + 1, dtype=float)
    # Each probability is the one before, times a ratio.
    i = j[:-1]
    ratio = (K - i) * (n - i) / ((i + 1) * (N - K - n + 1 + i))
    log_p = np.append(0, np.log(ratio).cumsum())
    p = np.exp(log_p - log_p.max())
    return np.interp(k, j, p / p.sum(), left=0, right=0)


def _counts(*numbers: int) -> list[int]:
    if not all(x >= 0 and x % 1 == 0 for x in numbers):
        raise ValueError("need whole numbers >= 0")
    return [int(x) for x in numbers]


if __name__ == "__main__":
    print("ways for four dice to total 14:", solutions(10, 4, cap=5))
    print("derangements of 10:", derangements(10))
    for k in range(5):
        p = hypergeometric(k, N=52, K=4, n=13)
        print(f"P({k} aces in 13 cards) = {p:.4f}")

"""The binomial law: successes in n independent trials."""

from math import exp, lgamma, log, log1p

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(n: int, p: float) -> None:
    # Past a million trials, the logarithms in pmf lose digits.
    if not (0 <= n <= 10**6 and n % 1 == 0 and 0 <= p <= 1):
        raise ValueError("need whole 0 <= n <= 10**6, 0 <= p <= 1")


def pmf(k: int, n: int, p: float) -> float:
    """P(X = k), in logarithms so that nothing overflows.

    >>> round(pmf(1000, n=2000, p=0.5), 4)
    0.0178
    """
    _check(n, p)
    if k % 1 != 0:
        raise ValueError("need a whole number k")
    if p in (0, 1):
        return float(k == n * p)
    if not 0 <= k <= n:
        return 0.0
    ways = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
    return exp(ways + k * log(p) + (n - k) * log1p(-p))


def sample(
    n: int, p: float, size: int, rng: Generator
) -> NDArray[np.int64]:
    """Independent draws: run the trials and count successes.

    >>> sample(5, 1, 3, np.random.default_rng(0)).tolist()
    [5, 5, 5]
    """
    _check(n, p)
    successes = np.zeros(size, np.int64)
    for _ in range(int(n)):
        successes += rng.random(size) < p
    return successes


if __name__ == "__main__":
    n, p = 10, 1 / 2
    tail = sum(pmf(k, n, p) for k in range(8, n + 1))
    print(f"P(X = 3) = {pmf(3, n, p):.4f}")
    print(f"P(X >= 8) = {tail:.4f}")
    x = sample(n, p, 200_000, np.random.default_rng(0))
    print(f"mean {x.mean():.1f}, variance {x.var():.1f}")

"""The Poisson law: a count of rare events, with mean lam."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(lam: float) -> None:
    # Past a million, the logarithms in pmf lose digits.
    if not 0 < lam <= 10**6:
        raise ValueError("need 0 < lam <= 10**6")


def pmf(k: int, lam: float) -> float:
    """P(X = k), in logarithms so that nothing overflows.

    >>> round(pmf(1000, lam=1000), 4)
    0.0126
    """
    _check(lam)
    if k % 1 != 0:
        raise ValueError("need a whole number k")
    if k < 0:
        return 0.0
    return math.exp(k * math.log(lam) - lam - math.lgamma(k + 1))


def sample(lam: float, size: int, rng: Generator) -> NDArray[np.int64]:
    """Independent draws, by inverting a table of P(X <= k).

    >>> sample(1e-12, 3, np.random.default_rng(0)).tolist()
    [0, 0, 0]
    """
    _check(lam)
    # Farther from the mean lies a chance below 1e-20.
    reach = 10 * math.sqrt(lam) + 20
    low, high = max(0, int(lam - reach)), int(lam + reach)
    F = np.cumsum([pmf(k, lam) for k in range(low, high)])
    u = rng.random(size) * F[-1]
    return low + np.searchsorted(F, u, "right").astype(np.int64)


if __name__ == "__main__":
    for k in range(3):
        print(f"P(X = {k}) = {pmf(k, 3):.3f}")
    x = sample(3, 200_000, np.random.default_rng(0))
    print(f"mean {x.mean():.1f}, variance {x.var():.1f}")

"""The Bernoulli law: 1 with chance p, and otherwise 0."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(p: float) -> None:
    if not 0 <= p <= 1:
        raise ValueError("need 0 <= p <= 1")


def pmf(k: int, p: float) -> float:
    """P(X = k).

    >>> pmf(0, p=0.25)
    0.75
    """
    _check(p)
    if k % 1 != 0:
        raise ValueError("need a whole number k")
    return {0: 1 - p, 1: p}.get(k, 0.0)


def sample(p: float, size: int, rng: Generator) -> NDArray[np.int64]:
    """Independent draws: is a uniform number below p?

    >>> sample(1, 3, np.random.default_rng(0)).tolist()
    [1, 1, 1]
    """
    _check(p)
    return (rng.random(size) < p).astype(np.int64)


if __name__ == "__main__":
    p = 1 / 6
    mean = sum(k * pmf(k, p) for k in (0, 1))
    var = sum((k - mean) ** 2 * pmf(k, p) for k in (0, 1))
    print(f"P(X = 0) = {pmf(0, p):.4f}")
    print(f"mean {mean:.4f}, variance {var:.4f}")
    x = sample(p, 1_000_000, np.random.default_rng(0))
    print(f"share of ones drawn: {x.mean():.2f}")

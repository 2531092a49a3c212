"""The Bernoulli distribution: 1 with probability p, otherwise 0."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def pmf(k: ArrayLike, p: float) -> Array:
    """P(X = k), for one k or an array of them.

    >>> pmf([0, 1, 2], p=0.25).tolist()
    [0.75, 0.25, 0.0]
    """
    k, p = _whole(k), _probability(p)
    return p * (k == 1) + (1 - p) * (k == 0)


def sample(p: float, size: int, rng: Generator) -> NDArray[np.int64]:
    """Independent draws: is a uniform number below p?

    >>> sample(1, 3, np.random.default_rng(0)).tolist()
    [1, 1, 1]
    """
    return (rng.random(size) < _probability(p)).astype(np.int64)


def _probability(p: float) -> float:
    if not 0 <= p <= 1:
        raise ValueError("need 0 <= p <= 1")
    return float(p)


def _whole(k: ArrayLike) -> Array:
    if np.iscomplexobj(k) or np.any(np.asarray_chkfinite(k, float) % 1):
        raise ValueError("need a whole number k")
    return np.asarray(k, float)


if __name__ == "__main__":
    p = 1 / 6
    mean = sum(k * pmf(k, p) for k in (0, 1))
    var = sum((k - mean) ** 2 * pmf(k, p) for k in (0, 1))
    print(f"P(X = 0) = {pmf(0, p):.4f}")
    print(f"mean {mean:.4f}, variance {var:.4f}")
    x = sample(p, 1_000_000, np.random.default_rng(0))
    print(f"fraction of ones drawn: {x.mean():.2f}")

"""The geometric law: trials up to and including the first success."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(p: float) -> None:
    if not 0 < p <= 1:
        raise ValueError("need 0 < p <= 1")


def pmf(k: int, p: float) -> float:
    """P(X = k): fail k - 1 times, then succeed.

    >>> round(pmf(3, p=0.5), 4)
    0.125
    """
    _check(p)
    if k % 1 != 0:
        raise ValueError("need a whole number k")
    if k < 1 or p == 1:
        return float(k == 1)
    # 1 - p would round away a tiny p; log1p keeps it.
    return p * math.exp((k - 1) * math.log1p(-p))


def sample(p: float, size: int, rng: Generator) -> NDArray[np.int64]:
    """Independent draws, each from one uniform number.

    >>> sample(1, 3, np.random.default_rng(0)).tolist()
    [1, 1, 1]
    """
    _check(p)
    if p < 1e-17:
        raise ValueError("need p >= 1e-17 for draws to fit 64 bits")
    u = 1 - rng.random(size)  # never 0
    log_q = math.log1p(-p) if p < 1 else -math.inf
    return 1 + np.floor(np.log(u) / log_q).astype(np.int64)


if __name__ == "__main__":
    p = 1 / 6
    for k in (1, 2, 3):
        print(f"first six on roll {k}: {pmf(k, p):.4f}")
    x = sample(p, 500_000, np.random.default_rng(0))
    print(f"mean {x.mean():.1f}, variance {x.var():.0f}")

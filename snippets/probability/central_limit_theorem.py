"""A sum of n independent copies: its exact law and its normal limit."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray


def law_of_sum(p: ArrayLike, n: int) -> NDArray[np.float64]:
    """P(sum = k) for each k, when one term is k with chance p[k].

    >>> law_of_sum([0.5, 0.5], 2).tolist()
    [0.25, 0.5, 0.25]
    """
    p = np.asarray(p, float)
    if not (p.ndim == 1 and (p >= 0).all() and abs(p.sum() - 1) < 1e-9):
        raise ValueError("need chances p >= 0 that sum to 1")
    if not (n % 1 == 0 and 1 <= n <= 50_000 / p.size):
        raise ValueError("need whole n >= 1, n * len(p) <= 50000")
    law = np.ones(1)
    for _ in range(int(n)):
        law = np.convolve(law, p)
    return law


def normal_tail(s: float, n: int, mu: float, sigma: float) -> float:
    """The normal estimate of P(sum > s), from one term's moments.

    >>> round(normal_tail(60, n=100, mu=0.5, sigma=0.5), 4)
    0.0228
    """
    if not (n >= 1 and n % 1 == 0 and sigma > 0):
        raise ValueError("need whole n >= 1 and sigma > 0")
    if not all(map(math.isfinite, (s, mu, sigma))):
        raise ValueError("need finite s, mu and sigma")
    z = (s - n * mu) / (sigma * math.sqrt(n))
    return math.erfc(z / math.sqrt(2)) / 2


if __name__ == "__main__":
    die = np.array([0, 1, 1, 1, 1, 1, 1]) / 6
    faces = np.arange(1, 7)
    mu, sigma = faces.mean(), faces.std()
    law = law_of_sum(die, 100)
    print("100 dice  exact    normal")
    for s in (360, 380, 400, 450, 500):
        estimate = normal_tail(s - 0.5, 100, mu, sigma)
        print(f">= {s}    {law[s:].sum():.1e}  {estimate:.1e}")

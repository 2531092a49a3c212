"""A sum of n i.i.d. terms: exactly, and by the normal approximation."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
erfc = np.vectorize(math.erfc, otypes=[float])


def law_of_sum(p: ArrayLike, n: int) -> Array:
    """P(sum = k) for each k, when P(term = k) is p[k].

    >>> law_of_sum([0.5, 0.5], 2).tolist()
    [0.25, 0.5, 0.25]
    """
    p = _distribution(p)
    if not (1 <= n <= 50_000 / p.size and n % 1 == 0):
        raise ValueError("need whole n >= 1, n * len(p) <= 50000")
    pmf = p
    for _ in range(int(n) - 1):
        pmf = np.convolve(pmf, p)
    return pmf


def normal_tail(s: ArrayLike, n: int, mu: float, sigma: float) -> Array:
    """Approximately P(sum > s), from one term's mu and sigma.

    >>> normal_tail([50, 60], n=100, mu=0.5, sigma=0.5).round(4)
    array([0.5   , 0.0228])
    """
    s, (n, mu, sigma) = _real(s), _real([n, mu, sigma])
    if not (n >= 1 and n % 1 == 0 and sigma > 0):
        raise ValueError("need whole n >= 1 and sigma > 0")
    z = (s - n * mu) / (sigma * math.sqrt(n))
    return erfc(z / math.sqrt(2)) / 2


def _distribution(p: ArrayLike) -> Array:
    p = _real(p)
    if p.ndim != 1 or (p < 0).any() or abs(p.sum() - 1) > 1e-5:
        raise ValueError("need probabilities >= 0 that sum to 1")
    return p / p.sum()  # float32 sums to 1 only roughly


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    die = np.array([0, 1, 1, 1, 1, 1, 1]) / 6
    faces = np.arange(1, 7)
    mu, sigma = faces.mean(), faces.std()
    pmf = law_of_sum(die, 100)
    print("100 dice  exact    normal")
    for s in (360, 380, 400, 450, 500):
        estimate = normal_tail(s - 0.5, 100, mu, sigma)
        print(f">= {s}    {pmf[s:].sum():.1e}  {estimate:.1e}")

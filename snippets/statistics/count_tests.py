"""Tests on counts: the exact binomial, and Pearson's chi-squared."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def binomial_test(k: int, n: int, p: float = 0.5) -> float:
    """Two-sided: the probability of any count no likelier than k.

    >>> round(binomial_test(3, 3), 6)
    0.25
    """
    if not (0 <= k <= n and 0 < p < 1) or k % 1 or n % 1:
        raise ValueError("need whole 0 <= k <= n, and 0 < p < 1")
    k, n, p = int(k), int(n), float(p)
    # Beyond this reach every probability underflows to 0.
    reach = 20 * math.sqrt(n)
    first = max(0, int(n * p - reach))
    j = np.arange(first, min(n, int(n * p + reach)), dtype=float)
    ratios = (n - j) * p / ((j + 1) * (1 - p))  # P(j + 1) / P(j)
    logs = np.append(0, np.log(ratios).cumsum())
    if not 0 <= k - first < len(logs):
        return 0.0
    mass = np.exp(logs - logs.max())
    rare = logs <= logs[k - first] + 1e-7  # a tie, despite rounding
    return float(mass[rare].sum() / mass.sum())


def goodness_of_fit(
    counts: ArrayLike, shares: ArrayLike
) -> tuple[float, float]:
    """Chi-squared and its p-value, against shares fixed in advance.
    Only their ratios matter: a fair die is [1] * 6."""
    O, shares = _counts(counts, 1), _counts(shares, 1)
    if O.shape != shares.shape or not shares.all():
        raise ValueError("need a share > 0 for each count")
    return _pearson(O, O.sum() * shares / shares.sum(), len(O) - 1)


def independence(table: ArrayLike) -> tuple[float, float]:
    """Chi-squared and its p-value: are rows and columns unrelated?"""
    O = _counts(table, 2)
    E = np.outer(O.sum(axis=1), O.sum(axis=0)) / O.sum()
    return _pearson(O, E, (O.shape[0] - 1) * (O.shape[1] - 1))


def _pearson(O: Array, E: Array, df: int) -> tuple[float, float]:
    # Cochran's rule for trusting the approximation.
    if (O % 1).any() or E.min() < 1 or np.mean(E < 4.999) > 0.2:
        raise ValueError(
            "need whole counts, and about 5 expected in each"
        )
    h = float(np.sum((O - E) ** 2 / E)) / 2
    if h == 0:
        return 0.0, 1.0
    # Integrating the density by parts leaves a finite sum.
    p = math.erfc(math.sqrt(h)) if df % 2 else 0.0
    for a in np.arange(df % 2 / 2, df / 2):
        p += math.exp(a * math.log(h) - h - math.lgamma(a + 1))
    return 2 * h, min(p, 1.0)


def _counts(a: ArrayLike, ndim: int) -> Array:
    if np.iscomplexobj(a) or np.ndim(a) != ndim or min(np.shape(a)) < 2:
        raise ValueError(f"need {ndim} axes of two or more real values")
    a = np.asarray_chkfinite(a, float)
    if a.min() < 0 or not a.any():
        raise ValueError("need values >= 0, and not all 0")
    return a


if __name__ == "__main__":
    print(f"60 heads in 100: p {binomial_test(60, 100):.4f}")
    die = goodness_of_fit([5, 8, 9, 8, 10, 20], [1] * 6)
    print("die: chi2 {:.2f}, p {:.4f}".format(*die))
    table = independence([[30, 20], [20, 30]])
    print("table: chi2 {:.2f}, p {:.4f}".format(*table))

"""Two-sided t tests: one sample, paired, and Welch's."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class Result(NamedTuple):
    t: float
    df: float
    p: float


def one_sample(x: ArrayLike, mu: float = 0) -> Result:
    """Is the mean mu?

    >>> round(one_sample([0, 2]).p, 6)
    0.5
    """
    x = _sample(x)
    return _test(x.mean() - float(mu), _error(x), len(x) - 1)


def paired(x: ArrayLike, y: ArrayLike) -> Result:
    """Are the means equal? x[i] and y[i] are from one subject."""
    return one_sample(_sample(x) - _sample(y))


def welch(x: ArrayLike, y: ArrayLike) -> Result:
    """Are the means equal? The samples are independent."""
    x, y = _sample(x), _sample(y)
    u, v = _error(x), _error(y)
    w = math.cos(math.atan2(v, u)) ** 2  # x's share of the variance
    df = 1 / (w**2 / (len(x) - 1) + (1 - w) ** 2 / (len(y) - 1))
    return _test(x.mean() - y.mean(), math.hypot(u, v), df)


def _test(effect: float, error: float, df: float) -> Result:
    if not (error > 0 and math.isfinite(effect)):
        raise ValueError("need values that vary, and a finite mean")
    t = float(effect / error)
    return Result(t, df, _f_tail(t * t, 1, df))  # t**2 is F(1, df)


def _error(x: Array) -> float:
    """The standard error of the mean."""
    d, n = x - x[0], len(x)
    return float(np.hypot.reduce(d - d.mean())) / (n * (n - 1)) ** 0.5


def _f_tail(f: float, d1: float, d2: float) -> float:
    """P(F > f), by the incomplete beta's continued fraction."""
    if f == 0 or f == math.inf:
        return float(f == 0)
    if f < 1:
        return 1 - _f_tail(1 / f, d2, d1)
    a, b, odds = d2 / 2, d1 / 2, f * d1 / d2
    x, fraction = 1 / (1 + odds), 1.0
    for m in range(150 + int(min(a, b) ** 0.5), -1, -1):
        k = a + 2 * m
        odd = (a + m) * (a + b + m) * x / (k * (k + 1))
        even = (m + 1) * (b - m - 1) * x / ((k + 1) * (k + 2))
        fraction = 1 - odd / (1 + even / fraction)
    log = math.lgamma(a + b) - math.lgamma(a + 1) - math.lgamma(b)
    log -= a * math.log1p(odds) + b * math.log1p(1 / odds)
    return math.exp(log) / fraction


def _sample(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) < 2:
        raise ValueError("need a list of two or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    before, after = [10, 20, 30, 40], [11, 23, 33, 45]
    for name, test in [
        ("paired", paired(after, before)),
        ("Welch", welch(after, before)),
    ]:
        print(
            f"{name}: t {test.t:.3f}, df {test.df:.2f}, p {test.p:.4f}"
        )

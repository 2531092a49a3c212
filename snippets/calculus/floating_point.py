"""The gaps between floats, and two formulas made stable."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def spacing(x: float, p: int = 53) -> float:
    """The gap from x to the next number with p binary digits.

    >>> spacing(1000, p=4)
    64.0
    """
    if not 0 < x < math.inf or p not in range(1, 54):
        raise ValueError("need finite x > 0, and p from 1 to 53")
    _, exponent = math.frexp(x)
    return max(2.0 ** (exponent - int(p)), math.ulp(0))


def variance(values: Iterable[float], ddof: int = 0) -> float:
    """The variance in one pass (Welford), divided by n - ddof.

    >>> variance([1, 3]), variance([1, 3], ddof=1)
    (1.0, 2.0)
    """
    n, m, S = 0, np.float64(0), np.float64(0)
    with np.errstate(all="ignore"):
        for x in values:
            n += 1
            d = x - m  # A double, whatever the type of x.
            m += d / n
            S += d * (x - m)
    if not (n > ddof and np.isrealobj(S) and np.isfinite(S)):
        raise ValueError("need over ddof values, real and finite")
    return float(S) / (n - int(ddof))


def logsumexp(z: ArrayLike, axis: int | None = None) -> Array:
    """log(sum(exp(z))). An entry of -inf is the log of zero.

    >>> print(logsumexp([-1000, -math.inf]))
    -1000.0
    """
    z = np.asarray(z, complex if np.iscomplexobj(z) else float)
    c = z.max(axis, keepdims=True)
    if np.iscomplexobj(z) or not np.isfinite(c).all():
        raise ValueError("need real z, the largest of them finite")
    # One largest term is exactly 1, which log1p adds.
    ties = np.sum(z == c, axis) - 1
    rest = np.sum(np.exp(z - c), axis, where=z < c)
    return c.squeeze(axis) + np.log1p(ties + rest)


if __name__ == "__main__":
    x = [1e9 + k for k in (4, 7, 13, 16)]
    print(f"spacing at 1: {spacing(1):.1e}")
    print(f"variance {variance(x)}")
    print(f"log-sum-exp {logsumexp([1000, 1001, 1002]):.4f}")

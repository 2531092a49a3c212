"""Estimates of a variance, and how far off they are."""

import numpy as np
from numpy.typing import ArrayLike


def variance(x: ArrayLike, ddof: int = 1) -> float:
    """The squared deviations from the mean, over n - ddof.

    >>> variance([1, 3]), variance([1, 3], ddof=0)
    (2.0, 1.0)
    """
    x = np.asarray(x, float)
    if x.ndim != 1 or x.size == 0 or not np.isfinite(x).all():
        raise ValueError("need a list of one or more finite values")
    if not (float(ddof).is_integer() and ddof < x.size):
        raise ValueError("ddof must be a whole number below n")
    return float(np.sum((x - x.mean()) ** 2) / (x.size - ddof))


def normal_mse(n: int, c: float) -> float:
    """The mean squared error of dividing by c, over sigma^4.

    It holds for n independent draws from one normal law.
    """
    if not (float(n).is_integer() and n >= 2 and 0 < c < np.inf):
        raise ValueError("need a whole n >= 2 and a finite c > 0")
    return ((n - 1 - c) / c) ** 2 + 2 * (n - 1) / c / c


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    print(f"over n     {variance(x, ddof=0):.4f}")
    print(f"over n - 1 {variance(x):.4f}")
    for c in (4, 5, 6):
        print(f"n = 5, divisor {c}: MSE {normal_mse(5, c):.4f}")

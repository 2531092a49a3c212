"""Estimates of a variance, and how far off they are."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def variance(x: ArrayLike, ddof: int = 1) -> float:
    """The sum of squared deviations from the mean, over n - ddof.

    >>> variance([1, 3]), variance([1, 3], ddof=0)
    (2.0, 1.0)
    """
    x = _sample(x)
    if not (ddof < x.size and ddof % 1 == 0):
        raise ValueError("ddof must be a whole number below n")
    deviations = x - x.mean()
    deviations -= deviations.mean()  # what rounding left in the mean
    return float(deviations @ deviations / (x.size - int(ddof)))


def bias_variance_mse(
    estimates: ArrayLike, truth: float
) -> tuple[float, float, float]:
    """Measure an estimator, from its values on many samples.

    >>> bias_variance_mse([1, 3], truth=5)
    (-3.0, 1.0, 10.0)
    """
    errors = _sample(estimates) - float(truth)
    bias, spread = float(errors.mean()), variance(errors, ddof=0)
    return bias, spread, bias**2 + spread


def normal_mse(n: int, c: float) -> float:
    """The mean squared error of dividing by c, over sigma^4.

    It holds for n i.i.d. normal draws.
    """
    if not (n >= 2 and n % 1 == 0 and 0 < c < np.inf):
        raise ValueError("need a whole n >= 2 and a finite c > 0")
    n, c = int(n), float(c)
    bias = (n - 1 - c) / c
    return bias**2 + 2 * (n - 1) / c / c


def _sample(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) == 0:
        raise ValueError("need a list of one or more real values")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    x = [2, 4, 4, 4, 5, 5, 7, 9]
    print(f"over n     {variance(x, ddof=0):.4f}")
    print(f"over n - 1 {variance(x):.4f}")
    for c in (4, 5, 6):
        print(f"n = 5, divisor {c}: MSE {normal_mse(5, c):.4f}")

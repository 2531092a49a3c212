"""R squared, measured against the mean or against zero."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def r_squared(y: ArrayLike, y_hat: ArrayLike) -> float:
    """The share of the mean's squared error that y_hat removes.

    >>> round(r_squared([1, 2, 3], [1, 2, 4]), 6)
    0.5
    """
    y, y_hat = _checked(y, y_hat)
    if y.min() == y.max():
        raise ValueError("y must not be constant")
    return _share_removed(y - y_hat, y - y.mean())


def uncentred_r_squared(y: ArrayLike, y_hat: ArrayLike) -> float:
    """The same, with zero as the prediction to beat."""
    y, y_hat = _checked(y, y_hat)
    if not y.any():
        raise ValueError("y must not be all zero")
    return _share_removed(y - y_hat, y)


def _share_removed(after: Array, before: Array) -> float:
    # hypot is a length that cannot overflow on squaring.
    return 1 - (math.hypot(*after) / math.hypot(*before)) ** 2


def _checked(y: ArrayLike, y_hat: ArrayLike) -> tuple[Array, Array]:
    y, y_hat = np.asarray(y, float), np.asarray(y_hat, float)
    if y.ndim != 1 or y.size == 0 or y.shape != y_hat.shape:
        raise ValueError("need n values y and n predictions")
    if not np.isfinite([y, y_hat]).all():
        raise ValueError("y and y_hat must be finite")
    return y, y_hat


if __name__ == "__main__":
    x, y = np.array([1, 2, 3, 4]), np.array([2, 3, 5, 4])
    line = np.polyval(np.polyfit(x, y, 1), x)
    print(f"with intercept {r_squared(y, line):.4f}")
    ray = x * (x @ y) / (x @ x)
    print(f"through origin {r_squared(y, ray):.4f}")
    print(f"  uncentred    {uncentred_r_squared(y, ray):.4f}")

    x, y = np.array([1, 2, 3]), np.array([3, 2, 1])
    ray = x * (x @ y) / (x @ x)
    print(f"falling data  {r_squared(y, ray):.4f}")

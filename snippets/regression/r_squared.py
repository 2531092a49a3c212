"""R squared, measured against the mean or against zero."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def r_squared(y: ArrayLike, y_hat: ArrayLike) -> float:
    """1 - RSS / TSS: the fraction of the variance explained.

    >>> round(r_squared([1, 2, 3], [1, 2, 4]), 6)
    0.5
    """
    y, residual = _residual(y, y_hat)
    y = y - y[0]  # A constant y becomes exactly zero.
    return _explained(residual, y - y.mean())


def uncentred_r_squared(y: ArrayLike, y_hat: ArrayLike) -> float:
    """The same, with zero as the prediction to beat."""
    y, residual = _residual(y, y_hat)
    return _explained(residual, y)


def adjusted_r_squared(y: ArrayLike, y_hat: ArrayLike, p: int) -> float:
    """R squared, adjusted for p weights, the intercept included.

    >>> round(adjusted_r_squared([1, 2, 3], [1, 2, 4], p=2), 6)
    0.0
    """
    n = np.size(y)
    if p not in range(1, n):
        raise ValueError("p must be a whole number from 1 to n - 1")
    return 1 - (1 - r_squared(y, y_hat)) * (n - 1) / (n - int(p))


def _explained(residual: Array, total: Array) -> float:
    size = np.abs(total).max()  # Keeps the squares in range.
    if size == 0:
        raise ValueError("y must not be constant (uncentred: zero)")
    rss = np.sum((residual / size) ** 2)
    tss = np.sum((total / size) ** 2)
    return float(1 - rss / tss)


def _residual(y: ArrayLike, y_hat: ArrayLike) -> tuple[Array, Array]:
    y, y_hat = _real(y), _real(y_hat)
    if y.ndim != 1 or y.size == 0 or y.shape != y_hat.shape:
        raise ValueError("need n values y and n predictions")
    return y, y - y_hat


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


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

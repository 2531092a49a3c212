"""The least-squares line, from centred data."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def fit(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept w0 and the slope w1 of the best line.

    >>> fit([0, 1, 2], [1, 3, 5])
    (1.0, 2.0)
    """
    x, y = _real(x), _real(y)
    if x.ndim != 1 or x.shape != y.shape or (x == x[:1]).all():
        raise ValueError("need a y for each x, and two values of x")
    dx, dy = x - x.mean(), y - y.mean()
    dx -= dx.mean()  # The first mean was itself rounded.
    # Scaling one factor keeps dx * dx from overflowing.
    u = dx / np.abs(dx).max()
    w1 = (u @ dy) / (u @ dx)
    w0 = y.mean() - w1 * x.mean()
    return float(w0), float(w1)


def predict(line: tuple[float, float], x: ArrayLike) -> Array:
    """The fitted line's value at each new x.

    >>> predict((1, 2), [3, 4])
    array([7., 9.])
    """
    w0, w1 = _real(line)
    return w0 + w1 * _real(x)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    w0, w1 = fit([1, 2, 3, 4], [2, 3, 5, 4])
    print(f"intercept {w0:.4f}")
    print(f"slope     {w1:.4f}")

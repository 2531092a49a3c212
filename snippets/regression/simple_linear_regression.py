"""The least-squares line, from centred data."""

import numpy as np
from numpy.typing import ArrayLike


def fit(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept w0 and the slope w1 of the best line.

    >>> fit([0, 1, 2], [1, 3, 5])
    (1.0, 2.0)
    """
    x, y = np.asarray(x, float), np.asarray(y, float)
    if x.ndim != 1 or x.shape != y.shape:
        raise ValueError("need n values x and n values y")
    if not (np.abs([x, y]) < 1e300).all():
        raise ValueError("x and y must be finite, below 1e300")
    if x.size == 0 or x.min() == x.max():
        raise ValueError("x must take at least two values")
    dx, dy = x - x.mean(), y - y.mean()
    dx -= dx.mean()  # The first mean was itself rounded.
    # Scaling one factor keeps dx * dx from overflowing.
    u = dx / np.abs(dx).max()
    w1 = (u @ dy) / (u @ dx)
    w0 = y.mean() - w1 * x.mean()
    return float(w0), float(w1)


if __name__ == "__main__":
    w0, w1 = fit([1, 2, 3, 4], [2, 3, 5, 4])
    print(f"intercept {w0:.4f}")
    print(f"slope     {w1:.4f}")

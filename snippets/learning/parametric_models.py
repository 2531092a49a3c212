"""A line keeps two numbers. Nearest neighbours keeps the data."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def fit_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept and slope: all that a prediction needs.

    >>> fit_line([0, 1, 2], [1, 3, 5])
    (1.0, 2.0)
    """
    x, y = _checked(x, y)
    if x.min() == x.max():
        raise ValueError("x must take at least two values")
    dx = x - x.mean()
    dx -= dx.mean()  # The first mean was itself rounded.
    u = dx / np.abs(dx).max()  # Keeps dx * dx in range.
    b = u @ (y - y.mean()) / (u @ dx)
    return float(y.mean() - b * x.mean()), float(b)


def neighbours(x: ArrayLike, y: ArrayLike, k: int, q: float) -> float:
    """The mean target of the k points nearest to q.

    Points tied with the kth nearest count too.
    """
    x, y = _checked(x, y)
    if k not in range(1, len(x) + 1):
        raise ValueError("k must be a whole number from 1 to n")
    if not np.isfinite(q):
        raise ValueError("the query must be finite")
    d = np.abs(x - q)
    radius = np.partition(d, int(k) - 1)[int(k) - 1]
    return float(y[d <= radius].mean())


def _checked(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    x, y = np.asarray(x, float), np.asarray(y, float)
    if x.ndim != 1 or x.size == 0 or x.shape != y.shape:
        raise ValueError("need n values x and n values y")
    if not (np.abs([x, y]) < 1e300).all():
        raise ValueError("x and y must be finite, below 1e300")
    return x, y


if __name__ == "__main__":
    x = np.arange(-2, 3)
    y = x**2
    a, b = fit_line(x, y)
    for q in (0.25, 1.75):
        print(f"at {q}: truth {q**2:.4f}")
        print(f"  line       {a + b * q:.4f}")
        print(f"  neighbours {neighbours(x, y, 2, q):.4f}")

"""Two learners. Each returns a function that predicts."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Model = Callable[[float], float]


def line(x: ArrayLike, y: ArrayLike) -> Model:
    """Least squares. The model keeps two numbers.

    >>> line([0, 1, 2], [1, 3, 5])(10)
    21.0
    """
    x, y = _checked(x, y)
    if x.min() == x.max():
        raise ValueError("x must take at least two values")
    dx = x - x.mean()
    u = dx / np.abs(dx).max()
    w1 = float(u @ (y - y.mean()) / (u @ dx))
    w0 = float(y.mean() - w1 * x.mean())
    return lambda q: w0 + w1 * _finite(q)


def neighbours(x: ArrayLike, y: ArrayLike, k: int) -> Model:
    """The mean of the k nearest. The model keeps every point."""
    xs, ys = _checked(x, y)
    if k not in range(1, len(xs) + 1):
        raise ValueError("k must be a whole number from 1 to n")

    def predict(q: float) -> float:
        d = np.abs(xs - _finite(q))
        # Points tied with the kth nearest count too.
        radius = np.partition(d, int(k) - 1)[int(k) - 1]
        return float(ys[d <= radius].mean())

    return predict


def _checked(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    x, y = np.array(x, float), np.array(y, float)
    if x.ndim != 1 or x.size == 0 or x.shape != y.shape:
        raise ValueError("need n values x and n values y")
    if not np.isfinite([x, y]).all():
        raise ValueError("x and y must be finite")
    return x, y


def _finite(q: float) -> float:
    if not np.isfinite(q):
        raise ValueError("the query must be finite")
    return q


if __name__ == "__main__":
    x = np.arange(-2, 3)
    y = x**2
    for q in (0.25, 1.75):
        print(f"at {q}: truth {q**2:.4f}")
        print(f"  line       {line(x, y)(q):.4f}")
        print(f"  neighbours {neighbours(x, y, k=2)(q):.4f}")

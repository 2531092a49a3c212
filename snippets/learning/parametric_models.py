"""A line keeps two numbers. Nearest neighbours keeps the data."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def fit_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept and slope: all that a prediction needs.

    >>> fit_line([0, 1, 2], [1, 3, 5])
    (1.0, 2.0)
    """
    x, y = _real(x), _real(y)
    if x.ndim != 1 or x.shape != y.shape or (x == x[:1]).all():
        raise ValueError("need a y for each x, and two values of x")
    dx = x - x.mean()
    dx -= dx.mean()  # The first mean was itself rounded.
    u = dx / np.abs(dx).max()  # Keeps dx * dx in range.
    b = u @ (y - y.mean()) / (u @ dx)
    return float(y.mean() - b * x.mean()), float(b)


def neighbours(
    x: ArrayLike, y: ArrayLike, k: int, q: ArrayLike
) -> Array:
    """The mean target of the k points nearest to q, or to each of
    many queries. A point is a number, or a row of features.
    Points tied with the kth nearest count too.

    >>> neighbours([[0, 0], [3, 4]], [1, 5], 1, [[1, 1], [3, 3]])
    array([1., 5.])
    """
    eps = 2.0 ** (-23 if np.asarray(x).dtype == np.float32 else -52)
    x, y, q = _real(x), _real(y), _real(q)
    if x.ndim == 1:
        x, q = x[:, None], q[..., None]
    if x.shape != y.shape + q.shape[-1:] or x.ndim != 2:
        raise ValueError("need a y for each x, and q with x's features")
    if k not in range(1, len(x) + 1):
        raise ValueError("k must be a whole number from 1 to n")
    x, y_hat = np.asfortranarray(x), np.zeros(q.shape[:-1])
    for i in np.ndindex(y_hat.shape):
        d = _lengths(x - q[i])
        radius = np.partition(d, int(k) - 1)[int(k) - 1]
        # Distances that differ only by rounding are a tie.
        rounding = 2 * eps * (np.abs(q[i]).sum() + radius)
        radius += min(rounding, eps**0.5 * radius)
        y_hat[i] = y[d <= radius].mean()
    return y_hat[()]


def _lengths(rows: Array) -> Array:
    d = np.sqrt(np.einsum("ij,ij->i", rows, rows))
    # Where a square left a float's range, hypot is slow but safe.
    lost = np.flatnonzero((d < 1e-150) | (d == np.inf))
    d[lost] = np.hypot.reduce(rows[lost], axis=1, initial=0)
    return d


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x = np.arange(-2, 3)
    y = x**2
    a, b = fit_line(x, y)
    for q in (0.25, 1.75):
        print(f"at {q}: truth {q**2:.4f}")
        print(f"  line       {a + b * q:.4f}")
        print(f"  neighbours {neighbours(x, y, 2, q):.4f}")

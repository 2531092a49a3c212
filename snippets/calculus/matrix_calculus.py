"""The gradient of a quadratic form, and a check for any gradient."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def quadratic_gradient(A: ArrayLike, x: ArrayLike) -> Array:
    """The gradient of x @ A @ x. A need not be symmetric.

    >>> quadratic_gradient([[0, 1], [0, 0]], [3, 4])
    array([4., 3.])
    """
    A, x = _real(A), _real(x)
    if x.ndim != 1 or A.shape != 2 * x.shape:
        raise ValueError("need n values x, and A n by n")
    return (A + A.T) @ x


def differences(
    f: Callable[[Array], float], x: ArrayLike, h: float = 1e-5
) -> Array:
    """The gradient of f by central differences, shaped as x.

    >>> differences(np.linalg.det, [[1, 2], [3, 4]]).round(6)
    array([[ 4., -3.],
           [-2.,  1.]])
    """
    x = _real(x)
    if not (1e-15 < h < np.inf and _real(f(x)).ndim == 0):
        raise ValueError("need h > 1e-15, and one number from f")
    gradient = np.zeros_like(x)
    for k in np.ndindex(x.shape):
        # The scale of f is unknown: try steps from h to h |x_k|.
        size = abs(x[k]) or 1
        powers = np.arange(1 + int(abs(np.log(size))))
        steps = np.exp(-powers) * max(size, 1) * h
        with np.errstate(all="ignore"):
            d = np.array([_central(f, x, k, s) for s in steps])
            change = np.abs(np.diff(d) / d[1:])
        # Take the steadiest estimate, or failing that the first.
        best = np.nanargmin([1e-3, *change])
        gradient[k] = d[best]
    return _real(gradient)


def _central(
    f: Callable[[Array], float], x: Array, k: tuple[int, ...], h: float
) -> float:
    step = np.zeros_like(x)
    step[k] = h
    with suppress(ValueError):  # The step left the domain of f.
        return (f(x + step) - f(x - step)) / (2 * h)
    return np.nan


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    A, x = np.array([[1, 2], [0, 3]]), np.array([1.0, 2.0])
    gradient = differences(lambda x: float(x @ A @ x), x)
    print("differences", gradient.round(4))
    print("(A + A.T) x", quadratic_gradient(A, x))
    print("2 A x      ", 2 * A @ x)

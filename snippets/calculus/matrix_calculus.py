"""The gradient of a quadratic form, and a check for any gradient."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def quadratic_gradient(A: ArrayLike, x: ArrayLike) -> Array:
    """The gradient of x @ A @ x. A need not be symmetric.

    >>> quadratic_gradient([[0, 1], [0, 0]], [3, 4])
    array([4., 3.])
    """
    A, x = np.asarray(A, float), np.asarray(x, float)
    if x.ndim != 1 or A.shape != 2 * x.shape:
        raise ValueError("need n values x, and A n by n")
    if not (np.isfinite(A).all() and np.isfinite(x).all()):
        raise ValueError("A and x must be finite")
    return (A + A.T) @ x


def differences(
    f: Callable[[Array], float], x: ArrayLike, h: float = 1e-5
) -> Array:
    """The gradient of f by central differences, shaped as x.

    >>> differences(np.linalg.det, [[1, 2], [3, 4]]).round(6)
    array([[ 4., -3.],
           [-2.,  1.]])
    """
    x = np.asarray(x, float)
    if not (np.isfinite(x).all() and 1e-15 < h < np.inf):
        raise ValueError("need finite x, and finite h > 1e-15")
    gradient = np.zeros_like(x)
    for k in np.ndindex(x.shape):
        nudge = np.zeros_like(x)
        nudge[k] = h * np.maximum(1, abs(x[k]))
        rise = f(x + nudge) - f(x - nudge)
        gradient[k] = rise / (2 * nudge[k])
    if not np.isfinite(gradient).all():
        raise ValueError("f must be finite near x")
    return gradient


if __name__ == "__main__":
    A, x = np.array([[1, 2], [0, 3]]), np.array([1.0, 2.0])
    slopes = differences(lambda x: float(x @ A @ x), x)
    print("differences", slopes.round(4))
    print("(A + A.T) x", quadratic_gradient(A, x))
    print("2 A x      ", 2 * A @ x)

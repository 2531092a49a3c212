"""y' = (1 - y) cos x exactly, and any y' = F(x, y) by
Runge-Kutta steps. For a system, y is a vector."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Slope = Callable[[float, Array], ArrayLike]


def exact(x: ArrayLike, C: float) -> Array:
    """The general solution.

    >>> print(exact(0, C=2))
    3.0
    """
    return 1 + _real(C) * np.exp(-np.sin(_real(x)))


def step(F: Slope, x: float, y: ArrayLike, delta: float) -> Array:
    """One Runge-Kutta step of y' = F(x, y), to x + delta."""
    (x, delta), y = _real([x, delta]), _real(y)[()]
    with np.errstate(all="ignore"):
        k1 = np.asarray(F(x, y))
        k2 = np.asarray(F(x + delta / 2, y + delta * k1 / 2))
        k3 = np.asarray(F(x + delta / 2, y + delta * k2 / 2))
        k4 = np.asarray(F(x + delta, y + delta * k3))
        y = y + delta * (k1 / 6 + k2 / 3 + k3 / 3 + k4 / 6)
    if not np.isfinite(y).all():
        raise ValueError(f"the solution blows up near x = {x}")
    return y


def path(F: Slope, x0: float, y0: ArrayLike, x: float, n: int) -> Array:
    """y at the n + 1 evenly spaced points from x0 to x.

    >>> path(lambda x, y: 2 * x, 0, 0, 3, n=3).round(6)
    array([0., 1., 4., 9.])
    """
    if n < 1 or n % 1 != 0:
        raise ValueError("n must be a whole number, at least 1")
    x0, x = _real([x0, x])
    ys, delta = [_real(y0)], (x - x0) / int(n)
    for k in range(int(n)):
        ys.append(step(F, x0 + k * delta, ys[-1], delta))
    return np.array(ys)


def solve(
    F: Slope, x0: float, y0: ArrayLike, x: float, n: int
) -> Array:
    """y(x), by n equal steps from y(x0) = y0.

    >>> print(solve(lambda x, y: y, 0, 1, 1, n=50).round(6))
    2.718282
    """
    return path(F, x0, y0, x, n)[-1]


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":

    def F(x: float, y: Array) -> Array:
        return (1 - y) * math.cos(x)

    x0, x = math.pi / 2, 3 * math.pi / 2
    true = exact(x, C=-2 * math.e)
    for n in 20, 40, 80:
        y = solve(F, x0, -1, x, n)
        print(f"{n} steps: error {abs(y - true):.1e}")
    print(f"numerical {y:.4f}")
    print(f"exact     {true:.4f}")

"""Newton's method, for roots and for stationary points."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Function = Callable[[float], float]


def step(f: Function, df: Function, x: float) -> float:
    """Where the tangent to f at x meets zero.

    >>> step(lambda x: x * x - 2, lambda x: 2 * x, 1)
    1.5
    """
    value, slope = f(x), df(x)
    if value == 0:
        return x
    if slope == 0 or not math.isfinite(value / slope + slope):
        raise ValueError(f"no usable tangent at x = {x}")
    return x - value / slope


def newton(f: Function, df: Function, x: float) -> float:
    """A root of f, starting from x.

    >>> round(newton(math.sin, math.cos, 3), 6)
    3.141593
    """
    for _ in range(200):
        x, last = step(f, df, x), x
        if math.isclose(x, last, rel_tol=1e-12):
            break
    # Steps can also stall at a pole, or far out on a flat tail.
    # At a root, f is much smaller than it is just beside it.
    size = max(abs(x), 1)
    beside = f(x + math.copysign(1e-6 * size, x))
    if abs(x - last) > 1e-12 * size or abs(f(x)) >= abs(beside) / 100:
        raise ValueError("no convergence: start nearer a root")
    return x


def optimise_step(
    x: ArrayLike, g: ArrayLike, H: ArrayLike
) -> NDArray[np.float64]:
    """One step from x, given the gradient and Hessian there.

    >>> optimise_step([1, 1], [2, 8], [[2, 0], [0, 8]])
    array([0., 0.])
    """
    x, g, H = (np.asarray(a, float) for a in (x, g, H))
    if x.ndim != 1 or g.shape != x.shape or H.shape != 2 * x.shape:
        raise ValueError("need n values x and g, and H n by n")
    if not all(np.isfinite(a).all() for a in (x, g, H)):
        raise ValueError("x, g and H must be finite")
    if np.linalg.matrix_rank(H) < len(x):
        raise ValueError("the Hessian is singular, or nearly so")
    return x - np.linalg.solve(H, g)


if __name__ == "__main__":
    f, df = (lambda x: x * x - 2), (lambda x: 2 * x)
    x = 1.0
    for k in range(1, 5):
        x = step(f, df, x)
        print(f"x{k} = {x:.12f}  error {x - math.sqrt(2):.0e}")
    print(f"root {newton(f, df, 1):.12f}")

"""Newton's method, for roots and for stationary points."""

import cmath
import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Function = Callable[[float], float]


def step(f: Function, df: Function, x: float) -> float:
    """Where the tangent to f at x meets zero.

    >>> step(lambda x: x * x - 2, lambda x: 2 * x, 1)
    1.5
    """
    x = np.asarray(x).item()  # Python's integers cannot overflow.
    value, slope = np.asarray(f(x)).item(), np.asarray(df(x)).item()
    if value == 0:
        return x
    if slope == 0 or not cmath.isfinite(value / slope + slope):
        raise ValueError(f"no usable tangent at x = {x}")
    return x - value / slope


def newton(f: Function, df: Function, x: float) -> float:
    """A root of f, starting from x, which may be complex.

    >>> round(newton(math.sin, math.cos, 3), 6)
    3.141593
    """
    x = np.asarray(x).item() * 1.0
    # Ask for three quarters of the digits that f works with.
    tol = float(np.finfo(np.result_type(f(x), 1.0)).eps) ** 0.75
    for _ in range(200):
        x, last = step(f, df, x), x
        if cmath.isclose(x, last, rel_tol=tol):
            break
    # Steps can also stall at a pole, or far out on a flat tail.
    # At a root, f is much smaller than it is just beside it.
    size = max(abs(x), 1)
    beside = f(x + math.copysign(tol**0.5 * size, x.real))
    if abs(x - last) > tol * size or abs(f(x)) >= abs(beside) / 100:
        raise ValueError("no convergence: start nearer a root")
    return x


def optimise_step(x: ArrayLike, g: ArrayLike, H: ArrayLike) -> Array:
    """One step from x, given the gradient and Hessian there.

    >>> optimise_step([1, 1], [2, 8], [[2, 0], [0, 8]])
    array([0., 0.])
    """
    x, g, H = _real(x), _real(g), _real(H)
    if x.ndim != 1 or g.shape != x.shape or H.shape != 2 * x.shape:
        raise ValueError("need n values x and g, and H n by n")
    unit = _units(H)
    H = H / unit / unit[:, None]
    if np.linalg.matrix_rank(H) < len(x):
        raise ValueError("the Hessian is singular, or nearly so")
    return x - np.linalg.solve(H, g / unit) / unit


def optimise(
    gradient: Callable[[Array], ArrayLike],
    hessian: Callable[[Array], ArrayLike],
    x: ArrayLike,
) -> Array:
    """A stationary point, from x. It need not be a minimum.

    >>> optimise(lambda x: x * x - 9, lambda x: [2 * x], [1])
    array([3.])
    """
    x = _real(x)
    for _ in range(200):
        H = _real(hessian(x))
        x, last = optimise_step(x, gradient(x), H), x
        unit = _units(H)
        if unit @ np.abs(x - last) <= 1e-10 * unit @ np.abs(x):
            return x
    raise ValueError("no convergence: start nearer")


def _units(H: Array) -> Array:
    """Powers of two that scale the diagonal of H to about 1."""
    return 2.0 ** (np.frexp(H.diagonal())[1] // 2)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    f, df = (lambda x: x * x - 2), (lambda x: 2 * x)
    x = 1.0
    for k in range(1, 5):
        x = step(f, df, x)
        print(f"x{k} = {x:.12f}  error {x - math.sqrt(2):.0e}")
    print(f"root {newton(f, df, 1):.12f}")

"""Gradient descent, with and without momentum."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def step(
    x: ArrayLike, g: ArrayLike, gamma: float, push: ArrayLike = 0
) -> Array:
    """A step against the gradient g, plus a momentum term.

    >>> step([9, 1], [9, 9], gamma=0.5)
    array([ 4.5, -3.5])
    """
    if not gamma > 0 or np.shape(g) != np.shape(x):
        raise ValueError("need g shaped as x, and gamma > 0")
    push = np.broadcast_to(push, np.shape(x))
    with np.errstate(all="ignore"):
        new = x - np.float64(gamma) * np.asarray(g) + push
    if not np.isfinite(new).all():
        raise ValueError("x is not finite: is gamma too large?")
    return new


def descend(
    gradient: Callable[[Array], Array],
    x0: ArrayLike,
    steps: int,
    gamma: float,
    beta: float = 0,
    tol: float = 0,
) -> Array:
    """The whole path: row k is the point after k steps. It ends
    early once the gradient's norm is below tol."""
    if not (0 <= beta < 1 and tol >= 0) or steps < 1 or steps % 1:
        raise ValueError("need 0 <= beta < 1, whole steps, tol >= 0")
    kind = complex if np.iscomplexobj(x0) else float
    path = [np.asarray_chkfinite(x0, kind)] * 2
    for _ in range(int(steps)):
        old, x = path[-2:]
        g = gradient(x)
        if tol and np.linalg.norm(g) < tol:
            break
        path.append(step(x, g, gamma, beta * (x - old)))
    return np.array(path[1:])


def tune(m: float, M: float) -> tuple[float, float]:
    """The best step size gamma and momentum beta for a quadratic
    whose Hessian has eigenvalues from m to M."""
    if not 0 < m <= M < math.inf:
        raise ValueError("need finite eigenvalues, 0 < m <= M")
    total = math.sqrt(M) + math.sqrt(m)
    return 4 / total**2, ((float(M) - float(m)) / total**2) ** 2


if __name__ == "__main__":
    H = np.diag([1, 9])
    runs = {"plain": (2 / (1 + 9), 0), "momentum": tune(1, 9)}
    for name, (gamma, beta) in runs.items():
        path = descend(lambda x: H @ x, [9, 1], 100, gamma, beta)
        k = np.argmax(np.linalg.norm(path, axis=1) < 1e-6)
        print(f"{name}: within 1e-6 after {k} steps")

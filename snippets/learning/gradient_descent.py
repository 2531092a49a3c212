"""Gradient descent, with and without momentum."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def step(
    x: ArrayLike, g: ArrayLike, gamma: float, push: ArrayLike = 0
) -> Array:
    """A step against the gradient g, plus momentum's push.

    >>> step([9, 1], [9, 9], gamma=0.5)
    array([ 4.5, -3.5])
    """
    x, g = np.asarray(x, float), np.asarray(g, float)
    if x.shape != g.shape or not 0 < gamma < np.inf:
        raise ValueError("need g shaped as x, and finite gamma > 0")
    if np.shape(push) not in ((), x.shape):
        raise ValueError("need push shaped as x")
    with np.errstate(all="ignore"):
        x = x - gamma * g + np.asarray(push, float)
    if not np.isfinite(x).all():
        raise ValueError("x is not finite: is gamma too large?")
    return x


def descend(
    gradient: Callable[[Array], Array],
    x0: ArrayLike,
    steps: int,
    gamma: float,
    beta: float = 0,
) -> Array:
    """The whole path: row k is the point after k steps."""
    if not 0 <= beta < 1 or steps < 1 or steps % 1 != 0:
        raise ValueError("need 0 <= beta < 1, and whole steps >= 1")
    path = [np.asarray(x0, float)] * 2
    for _ in range(int(steps)):
        old, x = path[-2:]
        path.append(step(x, gradient(x), gamma, beta * (x - old)))
    return np.array(path[1:])


def tune(m: float, M: float) -> tuple[float, float]:
    """The best gamma and beta for curvatures from m to M."""
    if not 0 < m <= M < np.inf:
        raise ValueError("need finite curvatures, 0 < m <= M")
    total = M**0.5 + m**0.5
    return 4 / total**2, ((M - m) / total**2) ** 2


if __name__ == "__main__":
    H = np.diag([1, 9])
    runs = {"plain": (2 / (1 + 9), 0), "momentum": tune(1, 9)}
    for name, (gamma, beta) in runs.items():
        path = descend(lambda x: H @ x, [9, 1], 100, gamma, beta)
        k = np.argmax(np.linalg.norm(path, axis=1) < 1e-6)
        print(f"{name}: within 1e-6 after {k} steps")

"""Optimiser steps in which lam is a decoupled weight decay. For
an L2 penalty, leave lam at zero and add lam * x to the gradient."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def sgd(
    x: ArrayLike, g: ArrayLike, gamma: float, lam: float = 0
) -> Array:
    """The next x: shrink it, then step against the gradient g.

    >>> sgd([2, 4], [1, 0], gamma=0.5, lam=1)
    array([0.5, 2. ])
    """
    x, g = _arrays(x, g)
    if not (0 < gamma < np.inf and 0 <= lam < np.inf):
        raise ValueError("need finite gamma > 0 and lam >= 0")
    return x - gamma * (lam * x + g)


def momentum(
    x: ArrayLike,
    v: ArrayLike,
    g: ArrayLike,
    gamma: float,
    lam: float = 0,
    beta: float = 0.9,
) -> tuple[Array, Array]:
    """The next x and velocity v. Start from v = 0."""
    v, g = _arrays(v, g)
    if not 0 <= beta < 1:
        raise ValueError("need 0 <= beta < 1")
    v = beta * v + g
    return sgd(x, v, gamma, lam), v


def adam(
    x: ArrayLike,
    m: ArrayLike,
    s: ArrayLike,
    g: ArrayLike,
    t: int,
    gamma: float,
    lam: float = 0,
    betas: tuple[float, float] = (0.9, 0.999),
    eps: float = 1e-8,
) -> tuple[Array, Array, Array]:
    """The next x, and the moment estimates m and s. Start from
    m = s = 0 and t = 1. With lam > 0 this is AdamW."""
    m, s, g = _arrays(m, s, g)
    b1, b2 = map(float, betas)
    if not (0 <= b1 < 1 and 0 <= b2 < 1 and 0 < eps < np.inf):
        raise ValueError("need betas in [0, 1), finite eps > 0")
    if t < 1 or t % 1 != 0 or (s < 0).any():
        raise ValueError("need a whole t >= 1, and s >= 0")
    m = b1 * m + (1 - b1) * g
    s = np.asarray_chkfinite(b2 * s + (1 - b2) * g**2)[()]
    m_hat = m / (1 - b1 ** int(t))  # Bias correction.
    s_hat = s / (1 - b2 ** int(t))
    x = sgd(x, m_hat / (np.sqrt(s_hat) + eps), gamma, lam)
    return x, m, s


def _arrays(*values: ArrayLike) -> list[Array]:
    """The values as doubles. A lone number fits any shape."""
    shapes = {np.shape(a) for a in values} - {()}
    if len(shapes) > 1 or any(map(np.iscomplexobj, values)):
        raise ValueError("need real arrays of one shape")
    return [np.asarray_chkfinite(a, float) for a in values]


if __name__ == "__main__":
    # f = (x - 5)^2 / 2, from x = 1, with gamma = 0.1.
    for name, penalty, decay in ("penalty", 0.5, 0), ("decay", 0, 0.5):
        x = y = start = np.array(1.0)
        v = np.array(0.0)
        for _ in range(400):
            x = sgd(x, x - 5 + penalty * x, 0.1, decay)
            y, v = momentum(y, v, y - 5 + penalty * y, 0.1, decay)
        g = start - 5 + penalty * start
        first = adam(start, 0, 0, g, t=1, gamma=0.1, lam=decay)[0]
        print(f"With the {name}:")
        print(f"  SGD converges to {x:.4f}")
        print(f"  momentum converges to {y:.4f}")
        print(f"  {'AdamW' if decay else 'Adam'} step 1: {first:.4f}")

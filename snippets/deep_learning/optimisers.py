"""Optimisers that return the weights w after a number of steps.
gradient(w) may use a new minibatch at each call. The learning rate
gamma is one number, or an array with one for each step."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Gradient = Callable[[Array], ArrayLike]


def momentum(
    gradient: Gradient,
    w: ArrayLike,
    steps: int,
    gamma: ArrayLike,
    beta: float = 0.9,
) -> Array:
    """Gradient descent with momentum. beta = 0 is plain descent."""
    w, beta, u = _real(w), _share(beta), np.zeros(())
    for rate in _rates(gamma, steps):
        u = beta * u + _at(gradient, w)
        w = w - rate * u
    return w


def rmsprop(
    gradient: Gradient,
    w: ArrayLike,
    steps: int,
    gamma: ArrayLike,
    beta: float = 0.99,
    eps: float = 1e-8,
) -> Array:
    """Divide each gradient by its recent root mean square."""
    w, beta, v = _real(w), _share(beta), np.zeros(())
    for rate in _rates(gamma, steps):
        g = _at(gradient, w)
        v = beta * v + (1 - beta) * g**2
        w = w - rate * g / (np.sqrt(v) + eps)
    return _real(w)


def adam(
    gradient: Gradient,
    w: ArrayLike,
    steps: int,
    gamma: ArrayLike,
    betas: tuple[float, float] = (0.9, 0.999),
    eps: float = 1e-8,
) -> Array:
    """Adam. Its first step ignores the size of the gradient:

    >>> adam(lambda w: [1000, -0.1], [0, 0], 1, 0.5).round(6)
    array([-0.5,  0.5])
    """
    w, (b1, b2) = _real(w), map(_share, betas)
    m = v = np.zeros(())
    for t, rate in enumerate(_rates(gamma, steps), 1):
        g = _at(gradient, w)
        m = b1 * m + (1 - b1) * g
        v = b2 * v + (1 - b2) * g**2
        m_hat, v_hat = m / (1 - b1**t), v / (1 - b2**t)
        w = w - rate * m_hat / (np.sqrt(v_hat) + eps)
    return _real(w)


def schedule(peak: float, warmup: int, steps: int) -> Array:
    """The rates of steps 1, 2, ...: a linear rise to the peak,
    then half a cosine down to zero.

    >>> schedule(1, warmup=2, steps=5)
    array([0.5 , 1.  , 0.75, 0.25, 0.  ])
    """
    if not 0 <= warmup < steps:
        raise ValueError("need 0 <= warmup < steps")
    rise = np.linspace(0, 1, int(warmup) + 1)[1:]
    angle = np.linspace(0, np.pi, int(steps) - int(warmup) + 1)[1:]
    return _real(peak) * np.append(rise, (1 + np.cos(angle)) / 2)


def minibatches(
    n: int, size: int, rng: np.random.Generator
) -> Iterator[NDArray[np.int64]]:
    """Row numbers without end, reshuffled for each epoch. Rows
    that do not fill a last batch sit that epoch out.

    >>> batches = minibatches(4, 2, np.random.default_rng(0))
    >>> np.sort([*next(batches), *next(batches)])
    array([0, 1, 2, 3])
    """
    if not 1 <= size <= n:
        raise ValueError("need 1 <= size <= n")
    while True:
        rows = rng.permutation(n)[: n - n % size]
        yield from rows.reshape(-1, size)


def _at(gradient: Gradient, w: Array) -> Array:
    g = _real(gradient(w))
    if g.shape != w.shape:
        raise ValueError("the gradient must have the shape of w")
    return g


def _rates(gamma: ArrayLike, steps: int) -> Array:
    return np.broadcast_to(_real(gamma), steps)


def _share(beta: float) -> float:
    if not 0 <= beta < 1:
        raise ValueError("need 0 <= beta < 1")
    return float(beta)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    # A quadratic with curvatures 100 and 0.01, least at (1, 1).
    def gradient(w: Array) -> Array:
        return np.array([100, 0.01]) * (w - 1)

    rates = schedule(0.02, warmup=20, steps=300)
    for optimiser in momentum, rmsprop, adam:
        w = optimiser(gradient, [0, 0], 300, rates)
        print(f"{optimiser.__name__:8} {w[0]:.2f} {w[1]:.2f}")

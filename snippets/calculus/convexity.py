"""Jensen's gap, a search for a chord below a graph, a dual bound."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Function = Callable[[Array], Array]


def jensen_gap(f: Function, x: ArrayLike, p: ArrayLike) -> float:
    """E f(X) - f(E X), where X is x[i] with weight p[i].
    The points x are n numbers, or (n, d).

    >>> jensen_gap(np.square, [1, 3], [1, 1])
    1.0
    """
    x, p = _real(x), _real(p)
    if p.shape != x.shape[:1] or (p < 0).any() or not p.any():
        raise ValueError("need a weight >= 0 for each x, not all 0")
    p = p / p.sum()
    return float(p @ _real([f(point) for point in x]) - f(p @ x))


def counterexample(
    f: Function,
    low: ArrayLike,
    high: ArrayLike,
    rng: np.random.Generator,
    tries: int = 1000,
) -> tuple[Array, Array] | None:
    """Two points of the box from low to high whose chord passes
    below f. None is evidence that f is convex there, not proof."""
    low, high = _real(low), _real(high)
    for _ in range(tries):
        x, y = rng.uniform(low, high), rng.uniform(low, high)
        # Short chords find a small dent in a steep bowl.
        y = x + (y - x) * 10 ** rng.uniform(-3, 0)
        left, middle, right = _real([f(x), f((x + y) / 2), f(y)])
        rounding = 1e-9 * (abs(left) + abs(right))
        if middle > (left + right) / 2 + rounding:
            return x, y
    return None


def dual_bound(A: ArrayLike, b: ArrayLike, lam: ArrayLike) -> float:
    """A lower bound on ||x||^2 / 2 among the x with A x >= b.
    A is (m, d), and b and the multipliers lam are (m,)."""
    A, b, lam = _real(A), _real(b), _real(lam)
    if (lam < 0).any():
        raise ValueError("a multiplier must be at least 0")
    return float(lam @ b - np.sum((lam @ A) ** 2) / 2)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    losses: dict[str, Function] = {
        "log loss": lambda z: np.logaddexp(0, -z),
        "hinge loss": lambda z: np.maximum(0, 1 - z),
        "squared error of a sigmoid": lambda z: (1 + np.exp(z)) ** -2,
    }
    for name, f in losses.items():
        found = counterexample(f, -5, 5, np.random.default_rng(0))
        print(f"{name}:", "not convex" if found else "no dent found")
    for lam in (0.5, 1, 3):
        print(f"lambda {lam}: bound", dual_bound([[1, 1]], [2], [lam]))

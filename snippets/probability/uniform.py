"""The uniform distributions: on [a, b], and on 1, ..., n."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def pdf(x: ArrayLike, a: float, b: float) -> Array:
    """The density, at one x or an array of them. It can exceed 1.

    >>> pdf([0.1, 0.3], a=0, b=0.25).tolist()
    [4.0, 0.0]
    """
    x, (a, b) = _real(x), _interval(a, b)
    return ((a <= x) & (x <= b)) / np.float64(b - a)


def cdf(x: ArrayLike, a: float, b: float) -> Array:
    """P(X <= x): the fraction of the interval to the left of x.

    >>> cdf([0, 7, 11], a=4, b=10).tolist()
    [0.0, 0.5, 1.0]
    """
    x, (a, b) = _real(x), _interval(a, b)
    return (x.clip(a, b) - a) / (b - a)


def sample(a: float, b: float, size: int, rng: Generator) -> Array:
    """Independent draws: scale and shift the unit interval."""
    a, b = _interval(a, b)
    return a + (b - a) * rng.random(size)


def roll(n: int, size: int, rng: Generator) -> NDArray[np.int64]:
    """Rolls of a fair n-sided die, by rejection sampling of bits.

    >>> roll(1, 3, np.random.default_rng(0)).tolist()
    [1, 1, 1]
    """
    if not (1 <= n <= 2**62 and n % 1 == 0):
        raise ValueError("need a whole number 1 <= n <= 2**62")
    patterns = 2 ** (int(n) - 1).bit_length()
    faces = rng.integers(patterns, size=size)
    while (again := faces >= int(n)).any():
        faces[again] = rng.integers(patterns, size=again.sum())
    return faces + 1


def _interval(a: float, b: float) -> tuple[float, float]:
    a, b = float(a), float(b)
    if not 0 < b - a < math.inf:
        raise ValueError("need a < b, a finite distance apart")
    return a, b


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.isnan(np.asarray(x, float)).any():
        raise ValueError("need real numbers, not NaN")
    return np.asarray(x, float)


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    print(f"density {pdf(7, 4, 10):.4f}")
    x = sample(4, 10, 200_000, rng)
    print(f"wait: mean {x.mean():.1f}, variance {x.var():.1f}")
    d = roll(6, 200_000, rng)
    print(f"die: mean {d.mean():.1f}, variance {d.var():.1f}")

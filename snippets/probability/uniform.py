"""The uniform laws: on the interval [a, b], and on 1, ..., n."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def _check(a: float, b: float) -> None:
    if not 0 < b - a < math.inf:
        raise ValueError("need a < b, a finite distance apart")


def pdf(x: float, a: float, b: float) -> float:
    """The density at x. It can exceed 1.

    >>> pdf(0.1, a=0, b=0.25)
    4.0
    """
    _check(a, b)
    if math.isnan(x):
        raise ValueError("need a number x, not NaN")
    return 1 / (b - a) if a <= x <= b else 0.0


def sample(
    a: float, b: float, size: int, rng: Generator
) -> NDArray[np.float64]:
    """Independent draws: stretch and shift the unit interval."""
    _check(a, b)
    return a + (b - a) * rng.random(size)


def roll(n: int, size: int, rng: Generator) -> NDArray[np.int64]:
    """Rolls of a fair n-sided die, by rejecting random bits.

    >>> roll(1, 3, np.random.default_rng(0)).tolist()
    [1, 1, 1]
    """
    if not (1 <= n <= 2**62 and n % 1 == 0):
        raise ValueError("need a whole number 1 <= n <= 2**62")
    patterns = 2 ** (int(n) - 1).bit_length()
    faces = rng.integers(patterns, size=size)
    while (again := faces >= n).any():
        faces[again] = rng.integers(patterns, size=again.sum())
    return faces + 1


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    print(f"density {pdf(7, 4, 10):.4f}")
    x = sample(4, 10, 200_000, rng)
    print(f"wait: mean {x.mean():.1f}, variance {x.var():.1f}")
    d = roll(6, 200_000, rng)
    print(f"die: mean {d.mean():.1f}, variance {d.var():.1f}")

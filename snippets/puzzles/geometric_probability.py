"""Uniform points in a ball, and tests of random shapes."""

import math

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray


def in_ball(size: int, d: int, rng: Generator) -> NDArray[np.float64]:
    """Uniform points of the unit ball in d dimensions, one a row.

    >>> in_ball(5, 2, np.random.default_rng(0)).shape
    (5, 2)
    """
    if not d >= 1:
        raise ValueError("need d >= 1")
    z = rng.standard_normal((size, d))  # favours no direction
    radius = rng.random((size, 1)) ** (1 / d)
    return radius * z / np.linalg.norm(z, axis=1, keepdims=True)


def in_semicircle(angles: ArrayLike) -> NDArray[np.bool_]:
    """For each row of angles in radians: does a semicircle hold all?

    >>> in_semicircle([[0, 1, 6], [0, 2, 4]]).tolist()
    [True, False]
    """
    if np.iscomplexobj(angles):
        raise ValueError("need real angles")
    turn = 2 * math.pi
    around = np.sort(np.asarray_chkfinite(angles, float) % turn)
    gaps = np.diff(around, append=around[..., :1] + turn)
    return gaps.max(axis=-1) >= math.pi


def buffon(length: float, spacing: float) -> float:
    """P(a needle of any length crosses one of the parallel lines).

    >>> round(buffon(1, 2), 4), round(buffon(2, 1), 4)
    (0.3183, 0.8372)
    """
    if not (0 <= length < math.inf and spacing > 0):
        raise ValueError("need a finite length >= 0 and spacing > 0")
    x = float(length) / float(spacing)
    if x <= 1:
        return 2 * x / math.pi
    steep = math.asin(1 / x)  # past this angle it always crosses
    return 1 - 2 * (steep - math.tan(steep / 2)) / math.pi


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    r = np.linalg.norm(in_ball(200_000, 2, rng), axis=1)
    print(f"mean distance from a disc's centre: {r.mean():.2f}")
    for n in (3, 4, 5):
        angles = rng.uniform(0, 2 * math.pi, (200_000, n))
        seen, exact = in_semicircle(angles).mean(), n / 2 ** (n - 1)
        print(f"{n} in a semicircle: {seen:.2f}, exactly {exact}")
    print(f"a needle as long as the spacing: {buffon(1, 1):.4f}")

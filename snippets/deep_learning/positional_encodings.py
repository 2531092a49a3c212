"""Sinusoidal and rotary encodings of position, for an even width."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def sinusoids(
    positions: ArrayLike, d: int, base: float = 10_000
) -> Array:
    """Encodings (..., d) to add to the embeddings: a sine and a
    cosine for each frequency in turn.

    >>> sinusoids([0, 1], d=4).round(2)
    array([[0.  , 1.  , 0.  , 1.  ],
           [0.84, 0.54, 0.01, 1.  ]])
    """
    angles = _angles(positions, d, base)
    pairs = np.stack([np.sin(angles), np.cos(angles)], axis=-1)
    return pairs.reshape(*angles.shape[:-1], d)


def rotary(
    x: ArrayLike,
    positions: ArrayLike,
    base: float = 10_000,
    halves: bool = False,
) -> Array:
    """Rotate queries or keys x (..., n, d) to their positions (n,).
    Coordinates pair with their neighbours, or with halves=True, i
    with i + d/2. The backward pass is rotary(dy, -positions)."""
    x = _real(x)
    if np.shape(positions) not in ((), x.shape[-2:-1]):
        raise ValueError("need one position for each row of x")
    d = x.shape[-1]
    angles = _angles(positions, d, base)
    a, b = slice(0, d, 2), slice(1, d, 2)
    if halves:
        a, b = slice(0, d // 2, 1), slice(d // 2, d, 1)
    y, cos, sin = np.empty(x.shape), np.cos(angles), np.sin(angles)
    y[..., a] = x[..., a] * cos - x[..., b] * sin
    y[..., b] = x[..., a] * sin + x[..., b] * cos
    return y


def _angles(positions: ArrayLike, d: int, base: float) -> Array:
    if not (d >= 2 and d % 2 == 0 and 0 < base < np.inf):
        raise ValueError("need an even d >= 2, and a finite base > 0")
    frequencies = float(base) ** (-np.arange(0.0, d, 2) / d)
    return _real(positions)[..., None] * frequencies


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    q, k = [1, 2, 3, 4], [4, 0, -1, 2]
    for m, n in (5, 2), (1003, 1000), (2, 5):
        score = rotary(q, m) @ rotary(k, n)
        print(f"query at {m:4}, key at {n:4}: {score:7.4f}")
    score = rotary(q, 5, halves=True) @ rotary(k, 2, halves=True)
    print(f"5 and 2, paired by halves:  {score:7.4f}")

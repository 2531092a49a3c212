"""Mean and variance of a variable that is x[i] with chance p[i]."""

import numpy as np
from numpy.typing import ArrayLike


def mean(x: ArrayLike, p: ArrayLike) -> float:
    """The values, weighted by their chances.

    >>> mean([0, 8], [0.75, 0.25])
    2.0
    """
    x, p = np.asarray(x, float), np.asarray(p, float)
    if x.ndim != 1 or x.shape != p.shape or not np.isfinite(x).all():
        raise ValueError("need finite values x, each with a chance")
    if not ((p >= 0).all() and abs(p.sum() - 1) < 1e-9):
        raise ValueError("need chances p >= 0 that sum to 1")
    return float(np.average(x, weights=p))


def variance(x: ArrayLike, p: ArrayLike) -> float:
    """The mean squared distance from the mean.

    Centring first keeps the digits that E[X^2] - E[X]^2 loses.

    >>> variance([1e9, 1e9 + 2], [0.5, 0.5])
    1.0
    """
    distance = np.asarray(x, float) - mean(x, p)
    # Take out what rounding left in the first mean.
    distance -= mean(distance, p)
    return mean(distance**2, p)


if __name__ == "__main__":
    faces, p = np.arange(1, 7), np.full(6, 1 / 6)
    print(f"mean {mean(faces, p):.4f}")
    print(f"mean square {mean(faces**2, p):.4f}")
    print(f"variance {variance(faces, p):.4f}")

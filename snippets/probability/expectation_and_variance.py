"""Moments of a random variable that is x[i] with probability p[i]."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def mean(x: ArrayLike, p: ArrayLike) -> float:
    """E[X]: the values, weighted by their probabilities.

    >>> mean([0, 8], [0.75, 0.25])
    2.0
    """
    x, p = _real(x), _real(p)
    total = p.sum()  # in float32, only roughly 1
    if x.shape != (p.size,) or np.any(p < 0) or abs(total - 1) > 1e-5:
        raise ValueError("need a probability for each x, summing to 1")
    return float(p @ x / total)


def variance(x: ArrayLike, p: ArrayLike) -> float:
    """Var(X): the mean squared deviation from the mean.

    Centring first keeps the digits that E[X^2] - E[X]^2 loses.

    >>> variance([1e9, 1e9 + 2], [0.5, 0.5])
    1.0
    """
    return mean(_centred(x, p) ** 2, p)


def covariance(x: ArrayLike, y: ArrayLike, p: ArrayLike) -> float:
    """Cov(X, Y), if the pair is (x[i], y[i]) with probability p[i].

    >>> covariance([0, 2], [6, 0], [0.5, 0.5])
    -3.0
    """
    return mean(_centred(x, p) * _centred(y, p), p)


def _centred(x: ArrayLike, p: ArrayLike) -> Array:
    deviations = _real(x) - mean(x, p)
    # Take out what rounding left in the first mean.
    return deviations - mean(deviations, p)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    faces, p = np.arange(1, 7), np.full(6, 1 / 6)
    print(f"mean {mean(faces, p):.4f}")
    print(f"mean square {mean(faces**2, p):.4f}")
    print(f"variance {variance(faces, p):.4f}")

"""Adjusted p-values. Reject where the result is at most alpha."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def bonferroni(p: ArrayLike) -> Array:
    """Controls the probability of any false discovery."""
    p = _p_values(p)
    return np.minimum(len(p) * p, 1)


def holm(p: ArrayLike) -> Array:
    """The same guarantee, with at least as many discoveries.

    >>> holm([0.04, 0.01])
    array([0.04, 0.02])
    """
    p = _p_values(p)
    order, adjusted = np.argsort(p), np.empty_like(p)
    scaled = p[order] * np.arange(len(p), 0, -1)
    adjusted[order] = np.maximum.accumulate(scaled)
    return np.minimum(adjusted, 1)


def benjamini_hochberg(p: ArrayLike) -> Array:
    """Controls the expected share of discoveries that are false,
    for independent or positively dependent tests."""
    p = _p_values(p)
    order, adjusted = np.argsort(-p), np.empty_like(p)
    scaled = p[order] * (len(p) / np.arange(len(p), 0, -1))
    adjusted[order] = np.minimum.accumulate(scaled)
    return adjusted


def _p_values(p: ArrayLike) -> Array:
    if np.iscomplexobj(p) or np.ndim(p) != 1:
        raise ValueError("need a list of real p-values")
    p = np.asarray_chkfinite(p, float)
    if ((p < 0) | (p > 1)).any():
        raise ValueError("need p-values from 0 to 1")
    return p


if __name__ == "__main__":
    p = [0.005, 0.012, 0.035, 0.038, 0.3]
    print("Bonferroni", bonferroni(p).round(4))
    print("Holm", holm(p).round(4))
    print("BH", benjamini_hochberg(p).round(4))

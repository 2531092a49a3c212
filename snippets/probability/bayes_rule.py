"""Bayes' rule: multiply prior by likelihood, then normalise."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def posterior(prior: ArrayLike, likelihood: ArrayLike) -> Array:
    """The probability of each hypothesis, given the evidence.

    For several observations, independent under each hypothesis,
    give a row of likelihoods for each.

    >>> posterior([0.5, 0.5], [0.25, 1]).round(6)
    array([0.2, 0.8])
    >>> posterior([0.5, 0.5], [[0.25, 1], [0.75, 0.75]]).round(6)
    array([0.2, 0.8])
    """
    p, v = _distribution(prior), np.atleast_2d(_real(likelihood))
    if v.shape[1:] != p.shape or (v < 0).any():
        raise ValueError("need a likelihood >= 0 for each prior")
    # Add logarithms, as a long product would underflow.
    with np.errstate(divide="ignore"):
        log_joint = np.log(p) + np.log(v).sum(axis=0)
    if log_joint.max() == -np.inf:
        raise ValueError("need evidence that is possible")
    joint = np.exp(log_joint - log_joint.max())
    return joint / joint.sum()


def ill_if_positive(r: float, s: float, c: float) -> float:
    """For prevalence r, sensitivity s and specificity c.

    >>> round(ill_if_positive(0.5, 0.9, 0.9), 6)
    0.9
    """
    r, s, c = _real([r, s, c])
    if not (0 <= s <= 1 and 0 <= c <= 1):
        raise ValueError("need s and c from 0 to 1")
    return float(posterior([r, 1 - r], [s, 1 - c])[0])


def _distribution(p: ArrayLike) -> Array:
    p = _real(p)
    if p.ndim != 1 or (p < 0).any() or abs(p.sum() - 1) > 1e-5:
        raise ValueError("need probabilities >= 0 that sum to 1")
    return p / p.sum()  # float32 sums to 1 only roughly


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    once = ill_if_positive(0.01, 0.99, 0.95)
    twice = ill_if_positive(once, 0.99, 0.95)
    print(f"ill after one positive: {once:.4f}")
    print(f"ill after two: {twice:.4f}")
    doors = posterior([1 / 3] * 3, [1 / 2, 1, 0])
    print("Monty Hall:", doors.round(4))

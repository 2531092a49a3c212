"""Bayes' rule: multiply prior by likelihood, then rescale."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def posterior(
    prior: ArrayLike, likelihood: ArrayLike
) -> NDArray[np.float64]:
    """The chance of each hypothesis, given the evidence.

    >>> posterior([0.5, 0.5], [0.25, 1]).round(6)
    array([0.2, 0.8])
    """
    p, v = np.asarray(prior, float), np.asarray(likelihood, float)
    if p.ndim != 1 or v.shape != p.shape:
        raise ValueError("need one likelihood for each prior")
    if not ((p >= 0).all() and abs(p.sum() - 1) < 1e-9):
        raise ValueError("need priors >= 0 that sum to 1")
    if not ((v >= 0) & (v < np.inf)).all():
        raise ValueError("need finite likelihoods >= 0")
    alive = (p > 0) & (v > 0)
    if not alive.any():
        raise ValueError("need evidence that is possible")
    # Add logarithms, as tiny products would underflow.
    logs = np.log(p[alive]) + np.log(v[alive])
    q = np.zeros(len(p))
    q[alive] = np.exp(logs - logs.max())
    return q / float(q.sum())


def ill_if_positive(r: float, s: float, c: float) -> float:
    """For prevalence r, sensitivity s and specificity c.

    >>> round(ill_if_positive(0.5, 0.9, 0.9), 6)
    0.9
    """
    if not all(0 <= chance <= 1 for chance in (r, s, c)):
        raise ValueError("need r, s and c from 0 to 1")
    return float(posterior([r, 1 - r], [s, 1 - c])[0])


if __name__ == "__main__":
    once = ill_if_positive(0.01, 0.99, 0.95)
    twice = ill_if_positive(once, 0.99, 0.95)
    print(f"ill after one positive: {once:.4f}")
    print(f"ill after two: {twice:.4f}")
    doors = posterior([1 / 3] * 3, [1 / 2, 1, 0])
    print("Monty Hall:", doors.round(4))

"""Brownian paths, bridges, and the probability of reaching a level."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def paths(t: ArrayLike, n: int, rng: np.random.Generator) -> Array:
    """n rows, each a path from W(0) = 0, exact at the times t."""
    gaps = np.diff(_times(t), prepend=0)
    Z = rng.standard_normal((n, len(gaps)))
    return np.cumsum(np.sqrt(gaps) * Z, axis=1)


def bridges(
    t: ArrayLike, end: float, n: int, rng: np.random.Generator
) -> Array:
    """Paths conditioned to equal `end` at the last of the times.

    >>> bridges([0, 1], 5, 1, np.random.default_rng(0))
    array([[0., 5.]])
    """
    t, W = _times(t), paths(t, n, rng)
    if not (t[-1] > 0 and math.isfinite(end)):
        raise ValueError("need a last time > 0 and a finite end")
    return W + t / t[-1] * (float(end) - W[:, -1:])


def reach_probability(
    b: float, t: float, mu: float = 0, sigma: float = 1
) -> float:
    """P(mu s + sigma W(s) reaches b > 0 at some time s <= t).

    >>> round(reach_probability(1.96, 1), 3)
    0.05
    """
    b, t, mu, sigma = map(float, (b, t, mu, sigma))
    if not (b > 0 and t > 0 and sigma > 0 and abs(mu * t) < math.inf):
        raise ValueError("need b, t, sigma > 0, and finite t and mu")
    spread = sigma * math.sqrt(2 * t)
    u, v = (b - mu * t) / spread, (b + mu * t) / spread
    if v < 25:
        power = 2 * (mu / sigma) * (b / sigma)
        returned = math.exp(power) * math.erfc(v)
    else:  # the same by erfc's asymptotic series: no overflow
        h = 1 / (2 * v * v)
        series = 1 - h * (1 - 3 * h * (1 - 5 * h * (1 - 7 * h)))
        returned = math.exp(-u * u) * series / (v * math.pi**0.5)
    return (math.erfc(u) + returned) / 2


def crossing_probability(t: ArrayLike, W: ArrayLike, b: float) -> Array:
    """For each row of W, seen only at the times t, the probability
    that the whole path reached b > 0, between the looks included."""
    t, W = _times(t), np.atleast_2d(_real(W))
    if W.shape[1:] != t.shape or not b > 0:
        raise ValueError("need a column for each time, and b > 0")
    below = np.maximum(float(b) - np.insert(W, 0, 0, axis=1), 0)
    gaps = np.diff(t, prepend=0)
    with np.errstate(divide="ignore"):  # if the first time is 0
        rate = 2 * below[:, :-1] * below[:, 1:] / gaps
    return 1 - np.prod(-np.expm1(-rate), axis=1)


def _times(t: ArrayLike) -> Array:
    t = _real(t)
    if t.ndim != 1 or not t.size or t[0] < 0 or any(np.diff(t) <= 0):
        raise ValueError("need increasing times, from 0 or later")
    return t


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    print(f"P(reach 1 by time 1) = {reach_probability(1, 1):.4f}")
    print(f"with drift 0.5: {reach_probability(1, 1, mu=0.5):.4f}")

    t = np.linspace(0.05, 1, 20)
    W = paths(t, 50_000, np.random.default_rng(0))
    print(f"seen at 20 looks: {np.mean(W.max(axis=1) >= 1):.2f}")
    print(f"with bridges: {crossing_probability(t, W, 1).mean():.2f}")

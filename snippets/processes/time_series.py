"""Fit an AR(1), forecast with it, and test for a unit root."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


class AR1(NamedTuple):
    """x[t] = c + phi x[t - 1] + noise of standard deviation sigma."""

    c: float
    phi: float
    sigma: float


def autocorrelation(x: ArrayLike, lags: int) -> Array:
    """The sample autocorrelations at lags 0, 1, ..., lags.

    >>> autocorrelation([1, 2, 3, 4], 2)
    array([ 1.  ,  0.25, -0.3 ])
    """
    x = _series(x)
    if not 0 <= lags < len(x):
        raise ValueError("need 0 <= lags < len(x)")
    d, n = (x - x.mean()) / np.ptp(x), len(x)
    sums = [d[k:] @ d[: n - k] for k in range(int(lags) + 1)]
    return np.array(sums) / (d @ d)


def fit(x: ArrayLike) -> AR1:
    """Regress each value on the one before."""
    x = _series(x)
    phi, sigma, _ = _regress((x - x[0]) / np.ptp(x))
    c = x[1:].mean() - phi * x[:-1].mean()
    return AR1(float(c), float(phi), float(sigma * np.ptp(x)))


def forecast(
    c: float, phi: float, sigma: float, last: float, steps: int
) -> tuple[Array, Array]:
    """Means and standard deviations of the values after `last`."""
    c, phi, sigma, last = np.asarray_chkfinite(
        [c, phi, sigma, last], float
    )
    if not (sigma >= 0 and steps >= 1):
        raise ValueError("need sigma >= 0 and steps >= 1")
    powers = phi ** np.arange(int(steps))
    mean = c * np.cumsum(powers) + phi * powers * last
    return mean, sigma * np.sqrt(np.cumsum(powers**2))


def half_life(phi: float) -> float:
    """The steps in which a shock's expected effect halves."""
    if not 0 < phi < 1:
        raise ValueError("need 0 < phi < 1")
    return math.log(0.5) / math.log(phi)


def dickey_fuller(
    x: ArrayLike, rng: np.random.Generator
) -> tuple[float, float]:
    """The t statistic for phi = 1, and its p-value among 1,999
    random walks. A small p is evidence of mean reversion."""
    x = _series(x)
    phi, _, error = _regress((x - x[0]) / np.ptp(x))
    if error < 1e-12:
        raise ValueError("need a series with some noise")
    t = (phi - 1) / error
    # Past 500 values the null distribution hardly changes.
    walks = rng.normal(size=(1999, min(len(x), 500))).cumsum(axis=1)
    phi, _, error = _regress(walks)
    return float(t), float(1 + np.sum((phi - 1) / error <= t)) / 2000


def _regress(x: Array) -> tuple[Array, Array, Array]:
    """For each row: phi, sigma and the standard error of phi."""
    u = x[..., :-1] - x[..., :-1].mean(-1, keepdims=True)
    v = x[..., 1:] - x[..., 1:].mean(-1, keepdims=True)
    phi = np.vecdot(u, v) / np.vecdot(u, u)
    r = v - phi[..., None] * u
    sigma = np.sqrt(np.vecdot(r, r) / (r.shape[-1] - 2))
    return phi, sigma, sigma / np.sqrt(np.vecdot(u, u))


def _series(x: ArrayLike) -> Array:
    if np.iscomplexobj(x) or np.ndim(x) != 1 or np.size(x) < 4:
        raise ValueError("need a list of four or more real values")
    x = np.asarray_chkfinite(x, float)
    if np.ptp(x[:-1]) == 0:
        raise ValueError("need values that vary before the last")
    return x


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    x = [10.0]
    for noise in rng.normal(size=999):
        x.append(1 + 0.9 * x[-1] + noise)

    model = fit(x)
    print(f"c {model.c:.3f}, phi {model.phi:.3f}")
    print(f"half-life {half_life(model.phi):.1f}")
    print("autocorrelation", autocorrelation(x, 3).round(2))
    mean, sd = forecast(*model, last=x[-1], steps=5)
    print(f"five steps on: {mean[-1]:.1f} +- {1.96 * sd[-1]:.1f}")
    walk = rng.normal(size=1000).cumsum()
    for name, series in ("AR(1)", np.array(x)), ("random walk", walk):
        t, p = dickey_fuller(series, rng)
        print(f"{name}: t = {t:.2f}, p = {p:.4f}")

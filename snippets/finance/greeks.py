"""The Black-Scholes sensitivities of a European option, each per
unit: vega per 1.00 of volatility, and theta per year."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
erfc = np.vectorize(math.erfc, otypes=[float])


class Greeks(NamedTuple):
    delta: Array
    gamma: Array
    vega: Array
    theta: Array
    rho: Array


def greeks(
    S: ArrayLike,
    K: ArrayLike,
    r: ArrayLike,
    sigma: ArrayLike,
    T: ArrayLike,
    div: ArrayLike = 0,
    put: bool = False,
) -> Greeks:
    """The Greeks of a call or a put, T years before expiry.

    >>> greeks([80, 100, 120], 100, 0.05, 0.2, 1).delta.round(3)
    array([0.222, 0.637, 0.896])
    """
    S, K, r, sigma, T, div = map(_real, (S, K, r, sigma, T, div))
    if np.any((S <= 0) | (K <= 0) | (sigma <= 0) | (T <= 0)):
        raise ValueError("need S, K, sigma and T > 0")
    sign, s = -1 if put else 1, sigma * np.sqrt(T)
    d1 = (np.log(S / K) + (r - div) * T) / s + s / 2
    density = np.exp(-div * T - d1**2 / 2) / math.sqrt(2 * math.pi)
    delta = sign * np.exp(-div * T) * _Phi(sign * d1)
    loan = sign * K * np.exp(-r * T) * _Phi(sign * (d1 - s))
    vega = S * density * np.sqrt(T)
    theta = -vega * sigma / (2 * T) - r * loan + div * S * delta
    return Greeks(delta, density / (S * s), vega, theta, T * loan)


def profit(
    g: Greeks, dS: ArrayLike, dsigma: ArrayLike = 0, dt: ArrayLike = 0
) -> Array:
    """The change in value that the Greeks predict for small moves."""
    delta, gamma, vega, theta, _ = map(_real, g)
    dS, dsigma, dt = map(_real, (dS, dsigma, dt))
    return delta * dS + gamma * dS**2 / 2 + vega * dsigma + theta * dt


def _Phi(x: Array) -> Array:
    return erfc(-x / math.sqrt(2)) / 2


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    g = greeks(S=100, K=100, r=0.05, sigma=0.2, T=1)
    for name, value in g._asdict().items():
        print(f"{name:5} {value:8.4f}")
    change = profit(g, dS=2, dsigma=-0.01, dt=1 / 252)
    print(f"a day on, stock up 2, vol down a point: {change:.2f}")

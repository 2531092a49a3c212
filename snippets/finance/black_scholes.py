"""European options. T is in years, sigma = 0.2 means 20%, and the
rate r and dividend yield div are continuously compounded. Each
number may be an array."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
erfc = np.vectorize(math.erfc, otypes=[float])


def price(
    S: ArrayLike,
    K: ArrayLike,
    r: ArrayLike,
    sigma: ArrayLike,
    T: ArrayLike,
    div: ArrayLike = 0,
    put: bool = False,
) -> Array:
    """The Black-Scholes price of a call, or of a put.

    >>> price(100, [90, 100, 110], r=0.05, sigma=0.2, T=1).round(2)
    array([16.7 , 10.45,  6.04])
    """
    receive, pay = _exchange(S, K, r, T, div, put)
    if (_real(sigma) < 0).any():
        raise ValueError("need sigma >= 0")
    return _value(receive, pay, _real(sigma) * np.sqrt(_real(T)))


def implied_volatility(
    V: ArrayLike,
    S: ArrayLike,
    K: ArrayLike,
    r: ArrayLike,
    T: ArrayLike,
    div: ArrayLike = 0,
    put: bool = False,
) -> Array:
    """The sigma at which the option's price is V."""
    eps = np.finfo(np.result_type(np.asarray(V), 1.0)).eps
    V, T = _real(V), _real(T)
    receive, pay = _exchange(S, K, r, T, div, put)
    # Rounding would decide the answer at a price this near its floor.
    floor = np.maximum(receive * (1 + 8 * eps) - pay, 0)
    if not np.all((floor < V) & (receive > V) & (T > 0)):
        raise ValueError("need T > 0, and V strictly inside its bounds")
    low, high = np.array(1e-20), np.array(100.0)  # sigma sqrt(T)
    for _ in range(60):  # bisection, on a logarithmic scale
        s = np.sqrt(low * high)
        cheap = _value(receive, pay, s) < V
        low, high = np.where(cheap, s, low), np.where(cheap, high, s)
    return high / np.sqrt(T)


def _value(receive: Array, pay: Array, s: Array) -> Array:
    """The formula, from two present values and s = sigma sqrt(T)."""
    s = np.maximum(s, 1e-300)  # at expiry, this leaves the payoff
    d1 = np.log(receive / pay) / s + s / 2
    return np.maximum(receive * _Phi(d1) - pay * _Phi(d1 - s), 0)


def _Phi(x: Array) -> Array:
    return erfc(-x / math.sqrt(2)) / 2


def _exchange(
    S: ArrayLike,
    K: ArrayLike,
    r: ArrayLike,
    T: ArrayLike,
    div: ArrayLike,
    put: bool,
) -> tuple[Array, Array]:
    """The present values of what exercise receives and pays."""
    S, K, r, T, div = map(_real, (S, K, r, T, div))
    if np.any((S <= 0) | (K <= 0) | (T < 0)):
        raise ValueError("need S > 0, K > 0 and T >= 0")
    stock, strike = S * np.exp(-div * T), K * np.exp(-r * T)
    return (strike, stock) if put else (stock, strike)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    S, K, r, T = 100, 100, 0.05, 1
    print(f"call {price(S, K, r, 0.2, T):.4f}")
    print(f"put {price(S, K, r, 0.2, T, put=True):.4f}")
    for quote in (10.4506, 12):
        sigma = implied_volatility(quote, S, K, r, T)
        print(f"a call at {quote} implies {sigma:.2%}")

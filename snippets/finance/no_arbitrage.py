"""Bonds, forwards and calls, with no model. Times are in years,
and rates are continuously compounded."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def present_value(cash: ArrayLike, t: ArrayLike, r: float) -> float:
    """The value today of the payments cash[i] at the times t[i].

    >>> round(present_value([100], [1], r=0.05), 4)
    95.1229
    """
    cash, t = _payments(cash, t)
    return float(cash @ np.exp(-_real(r) * t))


def duration(cash: ArrayLike, t: ArrayLike, y: float) -> float:
    """The mean time of the payments, weighted by present value."""
    cash, t = _payments(cash, t)
    if not (price := present_value(cash, t, y)):
        raise ValueError("need payments with a nonzero value")
    return present_value(t * cash, t, y) / price


def bond_yield(price: float, cash: ArrayLike, t: ArrayLike) -> float:
    """The one rate at which the payments are worth the price."""
    price, (cash, t) = float(_real(price)), _payments(cash, t)
    if min(price, cash.max(), t.min()) <= 0 or cash.min() < 0:
        raise ValueError("need a positive price, payments and times")
    y = 0.0
    for _ in range(50):  # Newton's method on log(value), a convex curve
        gap = np.log(present_value(cash, t, y) / price)
        y += float(gap) / duration(cash, t, y)
        if abs(gap) < 1e-14:
            break
    return y


def forward(S: float, r: float, T: float, div: float = 0) -> float:
    """The forward price of a stock with the dividend yield div."""
    S, r, T, div = _real([S, r, T, div])
    if S <= 0 or T < 0:
        raise ValueError("need S > 0 and T >= 0")
    return float(S * np.exp((r - div) * T))


def arbitrages(
    K: ArrayLike, C: ArrayLike, F: float, discount: float
) -> list[str]:
    """Trades in European calls that pay now and never cost later.

    C holds the prices at the strikes K, for one expiry. F is its
    forward price, and discount is exp(-r T).

    >>> arbitrages([90, 100], [21, 10], F=100, discount=1)
    ['buy the 0/90/100 butterfly', 'sell the 90/100 spread']
    """
    eps = np.finfo(np.result_type(np.asarray(C), 1.0)).eps
    K, C, (F, discount) = _real(K), _real(C), _real([F, discount])
    if K.ndim != 1 or K.shape != C.shape or min(F, discount) <= 0:
        raise ValueError("need a price a strike; F, discount > 0")
    # The stock, delivered at expiry, is a call of strike 0.
    K, C = np.r_[0, K], np.r_[discount * F, C]
    if (np.diff(K) <= 0).any():
        raise ValueError("strikes must be positive and increasing")
    slope = np.diff(C) / np.diff(K)
    noise = 4 * eps * (C[0] + abs(C[1:])) / np.diff(K)  # of rounding
    trades = [f"buy the {k:g} call" for k in K[C < 0]]
    for i in range(len(slope)):
        pair = f"{K[i]:g}/{K[i + 1]:g}"
        if i and slope[i] < slope[i - 1] - noise[i] - noise[i - 1]:
            trades.append(f"buy the {K[i - 1]:g}/{pair} butterfly")
        if slope[i] > noise[i]:
            trades.append(f"buy the {pair} spread")
        if slope[i] < -discount - noise[i]:
            trades.append(f"sell the {pair} spread")
    return trades


def _payments(cash: ArrayLike, t: ArrayLike) -> tuple[Array, Array]:
    cash, t = _real(cash), _real(t)
    if cash.ndim != 1 or cash.shape != t.shape:
        raise ValueError("need one time for each payment")
    return cash, t


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    cash, t = [5, 5, 105], [1, 2, 3]
    y = bond_yield(98, cash, t)
    print(f"yield {y:.4%}")
    print(f"duration {duration(cash, t, y):.3f} years")
    F, discount = forward(100, 0.05, 1), np.exp(-0.05)
    print(f"forward price {F:.2f}")
    print(arbitrages([90, 100, 110], [16, 12, 6], F, discount))

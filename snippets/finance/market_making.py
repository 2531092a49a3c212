"""Quotes on a value V that is values[i] with probability p[i].

A fraction alpha of traders know V, and trade when it pays. The
rest buy or sell on the toss of a coin (Glosten and Milgrom).
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def quotes(
    values: ArrayLike, p: ArrayLike, alpha: float
) -> tuple[float, float]:
    """The break-even bid, E[V | sell], and ask, E[V | buy].

    >>> quotes([0, 100], [0.5, 0.5], alpha=0.5)
    (25.0, 75.0)
    """
    values, p, alpha = _market(values, p, alpha)
    return -_ask(-values, p, alpha), _ask(values, p, alpha)


def update(
    values: ArrayLike, p: ArrayLike, alpha: float, at: float, buy: bool
) -> Array:
    """The new p, once a trader buys from you or sells at a price."""
    values, p, alpha = _market(values, p, alpha)
    pays = values > _real(at) if buy else values < _real(at)
    joint = p * (alpha * pays + (1 - alpha) / 2)
    return joint / joint.sum()


def inventory_quotes(
    mu: float, sigma: float, n: float, gamma: float
) -> tuple[float, float]:
    """The bid and ask that leave a holder of n units indifferent,
    for V ~ N(mu, sigma^2) and the utility -exp(-gamma wealth).

    >>> inventory_quotes(100, sigma=2, n=3, gamma=0.25)
    (96.5, 97.5)
    """
    mu, sigma, n, gamma = _real([mu, sigma, n, gamma]).tolist()
    if sigma < 0 or gamma < 0:
        raise ValueError("need sigma >= 0 and gamma >= 0")
    spread = gamma * sigma**2
    return mu - spread * (n + 0.5), mu - spread * (n - 0.5)


def _ask(values: Array, p: Array, alpha: float) -> float:
    # Try letting the informed buy on the top 1, 2, ... values.
    # The true set is that which makes a buy the worst news.
    order, noise = np.argsort(-values), (1 - alpha) / 2
    total = noise * (p @ values) + alpha * np.cumsum(
        (p * values)[order]
    )
    return float(np.max(total / (noise + alpha * np.cumsum(p[order]))))


def _market(
    values: ArrayLike, p: ArrayLike, alpha: float
) -> tuple[Array, Array, float]:
    values, p = _real(values), _real(p)
    if values.ndim != 1 or values.shape != p.shape:
        raise ValueError("need one probability for each value")
    if p.min() < 0 or abs(p.sum() - 1) > 1e-5 or not 0 <= alpha < 1:
        raise ValueError("need a distribution p, and 0 <= alpha < 1")
    return values, p / p.sum(), float(alpha)


def _real(x: ArrayLike) -> Array:
    if np.iscomplexobj(x):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(x, float)


if __name__ == "__main__":
    totals = np.arange(2, 13)  # of two dice
    p = (6 - abs(totals - 7)) / 36
    print("mean   bid   ask  next trader")
    for buy in (True, True, True, False):
        bid, ask = quotes(totals, p, alpha=0.25)
        print(f"{p @ totals:.2f}  {bid:.2f}  {ask:.2f}", end="  ")
        print("buys" if buy else "sells")
        p = update(totals, p, 0.25, ask if buy else bid, buy)

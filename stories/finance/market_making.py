"""Markets played out, trader by trader."""

from fractions import Fraction
from itertools import product

import numpy as np


def break_even_ask(L: float, H: float, p: float, alpha: float) -> float:
    """Bisect for the ask at which sales to all traders net nothing."""
    cheap, dear = L, H
    for _ in range(100):
        ask, profit = (cheap + dear) / 2, 0.0
        for V, probability in (L, 1 - p), (H, p):
            buyers = alpha * (ask < V) + (1 - alpha) / 2
            profit += probability * buyers * (ask - V)
        cheap, dear = (ask, dear) if profit < 0 else (cheap, ask)
    return ask


def break_even_bid(L: float, H: float, p: float, alpha: float) -> float:
    """To buy an asset is to sell its negative."""
    return -break_even_ask(-H, -L, 1 - p, alpha)


def ask_on_two_dice(alpha: float = 0.25) -> float:
    """Bisect for the ask that breaks even over all 36 throws."""
    V = np.add.outer(range(1, 7), range(1, 7))
    cheap, dear = 2.0, 12.0
    for _ in range(60):
        ask = (cheap + dear) / 2
        buyers = alpha * (ask < V) + (1 - alpha) / 2
        losing = np.sum(buyers * (ask - V)) < 0
        cheap, dear = (ask, dear) if losing else (cheap, ask)
    return ask


def loss_to_a_peek() -> Fraction:
    """Quote 6 at 8 to someone who has seen the first of two dice."""
    loss = 0
    for seen in range(1, 7):
        totals = range(seen + 1, seen + 7)
        buying, selling = sum(V - 8 for V in totals), sum(6 - V for V in totals)
        loss += max(buying, selling, 0)
    return Fraction(loss, 36)


def value_after_trades() -> Fraction:
    """Average V over all the traders who buy, buy, sell and buy."""
    traders = ["informed"] + ["buys", "sells"] * 2
    values = [
        V
        for V in (0, 100)
        for four in product(traders, repeat=4)
        if [who == "buys" or (who == "informed" and V > 0) for who in four] == [True, True, False, True]
    ]
    return Fraction(sum(values), len(values))


def ask_on_a_uniform_value() -> float:
    """Bisect for the break-even ask, if half the traders know V."""
    middles = (np.arange(100) + 0.5) / 100
    cheap, dear = 0.0, 100.0
    for _ in range(60):
        ask = (cheap + dear) / 2
        from_noise = np.mean(ask - 100 * middles) / 4
        above = ask + (100 - ask) * middles
        from_informed = (1 - ask / 100) * np.mean(ask - above) / 2
        losing = from_noise + from_informed < 0
        cheap, dear = (ask, dear) if losing else (cheap, ask)
    return ask


def bid_when_long() -> float:
    """The price of a sixth unit that leaves expected utility as it is."""
    z, weights = np.polynomial.hermite_e.hermegauss(60)
    five, six = (weights @ np.exp(-0.01 * n * (50 + 4 * z)) for n in (5, 6))
    return float(np.log(five / six) / 0.01)

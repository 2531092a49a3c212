"""Prices found by building the trade, with no pricing formula."""

from fractions import Fraction

import numpy as np


def call_less_put(S_0: float, K: float, r: float, T: float) -> float:
    """Solve for the shares and cash that pay a call less a put; buy them."""
    final = K * np.linspace(0, 3, 13)
    payoff = np.maximum(final - K, 0) - np.maximum(K - final, 0)
    shares, cash = np.polyfit(final, payoff, 1)
    return float(shares * S_0 + cash / np.exp(r * T))


def delivery_cost(S_0: float, r: float, T: float) -> float:
    """Borrow to buy the share, and add interest until it is delivered."""
    debt = S_0
    for _ in range(100):
        debt += debt * np.expm1(r * T / 100)
    return float(debt)


def locked_in() -> int:
    """Sell the call, buy the put and the share; take the worst end."""
    return min(5 - max(S - 48, 0) - 2 + max(48 - S, 0) - 50 + S for S in range(200))


def cheapest_cover() -> Fraction:
    """Try holdings of the 90 and 120 calls that cover the 100 call."""
    holdings = [Fraction(k, 12) for k in range(-12, 25)]
    return min(
        14 * a + 2 * b
        for a in holdings
        for b in holdings
        if all(a * max(S - 90, 0) + b * max(S - 120, 0) >= max(S - 100, 0) for S in (0, 90, 100, 120, 10**6))
    )


def one_touch() -> float:
    """Solve for the value at each price, if every move is hedged."""
    # With the right holding of shares, a rise gains what a fall loses.
    A = np.eye(101)
    for S in range(1, 100):
        A[S, [S - 1, S, S + 1]] = 1, -2, 1
    return float(np.linalg.solve(A, 1000 * np.eye(101)[100])[64])

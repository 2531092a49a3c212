"""Prices found by solving for the hedge, with no probabilities."""

from functools import cache

import numpy as np


def hedge_cost(S: float, u: float, d: float, R: float, V_u: float, V_d: float) -> float:
    """Solve for the shares and cash that pay V_u or V_d; buy them."""
    shares, cash = np.linalg.solve([[u * S, R], [d * S, R]], [V_u, V_d])
    return float(shares * S + cash)


def call(S: float, K: float, u: float, d: float, R: float, n: int) -> float:
    """Hedge a call at every node of every path, from the end back."""
    if n == 0:
        return max(S - K, 0)
    after = [call(S * move, K, u, d, R, n - 1) for move in (u, d)]
    return hedge_cost(S, u, d, R, *after)


def american_put(S: float = 100, steps: int = 2) -> float:
    """At each node, exercise or pay for the hedge, whichever is more."""
    if steps == 0:
        return max(100 - S, 0)
    after = [american_put(S * move, steps - 1) for move in (1.2, 0.8)]
    return max(100 - S, hedge_cost(S, 1.2, 0.8, 1.1, *after))


def lookback(path: tuple[float, ...] = (100,)) -> float:
    """Hedge the highest price less the last, along every path."""
    if len(path) == 3:
        return max(path) - path[-1]
    after = [lookback((*path, path[-1] * move)) for move in (1.2, 0.8)]
    return hedge_cost(path[-1], 1.2, 0.8, 1, *after)


def three_outcomes() -> float:
    """Try each holding of shares, with the least cash that covers."""
    S, shares = np.array([70, 100, 120]), np.arange(101) / 100
    owed = np.maximum(S - 100, 0) - np.outer(shares, S - 100)
    return float(owed.max(axis=1).min())


def first_bet() -> float:
    """Work back to the profit that each score needs, and the stake."""

    @cache
    def profit(won: int, lost: int) -> float:
        if 4 in (won, lost):
            return 100 if won == 4 else -100
        after = profit(won + 1, lost), profit(won, lost + 1)
        return float(np.linalg.solve([[1, 1], [1, -1]], after)[0])

    return profit(1, 0) - profit(0, 0)

"""Options bumped and hedged, with no formula for a Greek."""

import math

import numpy as np


def call(S: float, sigma: float, T: float, K: float = 100) -> float:
    """The price of a call, with no interest."""
    s = sigma * math.sqrt(T)
    d1 = math.log(S / K) / s + s / 2
    return (S * math.erfc(-d1 / 2**0.5) - K * math.erfc((s - d1) / 2**0.5)) / 2


def shares_against_puts() -> int:
    """Try each hedge, on a one-step tree where the call's delta is 0.6."""
    S = np.array([92, 112])  # the call struck at 100 pays 0 or 12
    puts = 200 * np.maximum(100 - S, 0)
    return min(range(-200, 201), key=lambda n: np.ptp(puts + n * S))


def break_even_move() -> float:
    """Reprice a hedged call a day later, for each move in cents."""

    def profit(move: float) -> float:
        # Averaging a rise and a fall cancels the hedge.
        later = [call(50 + m, 0.32, 1 - 1 / 256, K=50) for m in (move, -move)]
        return sum(later) / 2 - call(50, 0.32, 1, K=50)

    return min(range(500), key=lambda cents: abs(profit(cents / 100))) / 100


def gamma_at_equal_vega() -> float:
    """Bump the stock and the volatility of each call, to four decimals."""

    def gamma_per_vega(T: float) -> float:
        curve = call(100.01, 0.2, T) - 2 * call(100, 0.2, T) + call(99.99, 0.2, T)
        return curve / (call(100, 0.2001, T) - call(100, 0.1999, T))

    return round(gamma_per_vega(0.25) / gamma_per_vega(1), 4)


def hedged_profit(rng: np.random.Generator) -> np.ndarray:
    """Buy at 20% and hedge monthly, while the stock moves at 30%."""
    prices = range(1, 400)
    S, profit = np.full(20_000, 100.0), -call(100, 0.2, 1)
    for months in range(12, 0, -1):
        deltas = np.gradient([call(price, 0.2, months / 12) for price in prices])
        move = S * np.expm1(rng.normal(-0.09 / 24, 0.3 / 12**0.5, len(S)))
        S, profit = S + move, profit - np.interp(S, prices, deltas) * move
    return profit + np.maximum(S - 100, 0)

"""Trading games, with every case counted or every choice tried."""

from fractions import Fraction
from itertools import pairwise, permutations, product

import numpy as np


def call_on_dice() -> Fraction:
    """Average the excess over 8, across the 36 throws."""
    throws = product(range(1, 7), repeat=2)
    return Fraction(sum(max(a + b - 8, 0) for a, b in throws), 36)


def put_on_dice() -> Fraction:
    """Average the shortfall from 8, across the 36 throws."""
    throws = product(range(1, 7), repeat=2)
    return Fraction(sum(max(8 - a - b, 0) for a, b in throws), 36)


def peek_at_a_die() -> Fraction:
    """Try every set of first dice on which to buy the call."""
    throws = list(product(range(1, 7), repeat=2))
    cost = Fraction(sum(max(a + b - 8, 0) for a, b in throws), 36)
    return max(
        sum(buy[a - 1] * (max(a + b - 8, 0) - cost) for a, b in throws) / Fraction(36)
        for buy in product([0, 1], repeat=6)
    )


def sure_profit() -> int:
    """Try every split of 110 across the horses; take the worst race."""
    return max(min(2 * a, 4 * b, 6 * (110 - a - b)) - 110 for a in range(111) for b in range(111 - a))


def stake_on_the_outsider() -> float:
    """Try every split of wealth, in hundredths, for the best growth."""
    splits = np.array([(a, b, 100 - a - b) for a in range(1, 99) for b in range(1, 100 - a)])
    growth = np.log(splits * [2, 4, 6]) @ [0.6, 0.3, 0.1]
    return float(splits[growth.argmax(), 2] / 100)


def ticket() -> int:
    """Try every stake on the other side; take the worse result."""
    return max(min(900 - stake, stake // 2) for stake in range(901))


def three_cards() -> Fraction:
    """Average the deals in which I hold the 10 and she would buy."""
    deals = list(permutations(range(1, 11), 3))
    keen = {card for card in range(1, 11) if np.mean([sum(d) for d in deals if d[1] == card]) > 18}
    totals = [sum(d) for d in deals if d[0] == 10 and d[1] in keen]
    return Fraction(sum(totals), len(totals))


def foresight() -> Fraction:
    """Trade each of the 1,024 paths as well as it can be traded."""
    total = Fraction(0)
    for moves in product([-1, 1], repeat=10):
        flat, long = Fraction(0), Fraction(-1, 4)
        for move in moves:
            flat, long = max(flat, long), max(long, flat - Fraction(1, 4)) + move
        total += max(flat, long)
    return total / 1024


def stop_loss() -> Fraction:
    """Hold a share whenever the price is above the strike, 100.5."""
    loss = 0
    for moves in product([-1, 1], repeat=4):
        path = 100 + np.cumsum([0, *moves])
        gains = sum(b - a for a, b in pairwise(path) if a > 100.5)
        loss += int(2 * (max(path[-1] - 100.5, 0) - gains))
    return Fraction(loss, 2 * 16)


def best_markup() -> float:
    """Try each ask on customers whose limits run evenly from 50 to 60."""
    limits = 50 + (np.arange(1000) + 0.5) / 100
    asks = 50 + np.arange(101) / 10
    profits = [np.mean((limits > ask) * (ask - 52)) for ask in asks]
    return float(asks[np.argmax(profits)])

"""Games solved by trying every mix that can be best, and auctions played out."""

from itertools import combinations, product
from statistics import fmean

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
AUCTIONS = 20_000


def best_mix(payoffs: ArrayLike) -> tuple[float, Array]:
    """Visit each corner of the row player's worst-case payoff, and keep the highest with its mix."""
    A = np.array(payoffs, float)
    m, n = A.shape
    # A corner is where m of these are tight: a column pays exactly the guarantee, or a row is unused.
    tight = np.block([[A.T, -np.ones((n, 1))], [np.eye(m), np.zeros((m, 1))]])
    corners = []
    for chosen in combinations(tight, m):
        equations = np.array([*chosen, [1] * m + [0]])
        if np.linalg.matrix_rank(equations) > m:
            p = np.linalg.solve(equations, [0] * m + [1])[:m]
            if p.min() > -1e-12:
                corners.append((float((p @ A).min()), p))
    return max(corners, key=lambda corner: corner[0])


def value(a: float, b: float, c: float, d: float) -> float:
    """The most that the row player can guarantee in a 2 by 2 game."""
    return best_mix([[a, b], [c, d]])[0]


def first_row(a: float, b: float, c: float, d: float) -> float:
    """How often the best mix of a 2 by 2 game takes the first row."""
    return float(best_mix([[a, b], [c, d]])[1][0])


def bluffing(b: float) -> float:
    """Play each of your four plans against calling and folding, and find what you can guarantee."""

    def gain(high: bool, bets: bool, calls: bool) -> float:
        if bets and not calls:
            return 1
        return (1 + b * bets) * (1 if high else -1)

    plans = product((True, False), repeat=2)
    table = [
        [(gain(True, high, calls) + gain(False, low, calls)) / 2 for calls in (True, False)] for high, low in plans
    ]
    return best_mix(table)[0]


def naming_first(sides: int) -> float:
    """Try every first number against its best reply; the nearer number wins the face, and a tie splits it."""
    faces = range(1, sides + 1)

    def gain(mine: int, yours: int) -> float:
        return fmean(face * (1 + np.sign(abs(face - yours) - abs(face - mine))) / 2 for face in faces)

    return max(min(gain(first, second) for second in faces if second != first) for first in faces)


def second_price_revenue(n: int, rng: Generator) -> Array:
    """Let n bidders bid their uniform values, and charge the second bid."""
    return np.sort(rng.random((AUCTIONS, n)))[:, -2]


def winners_error(n: int, rng: Generator) -> Array:
    """Let n bidders bid their estimates of a prize, each off by up to 1, and note what the winner overpays."""
    worth = rng.uniform(10, 20, AUCTIONS)
    bids = worth + rng.uniform(-1, 1, (n, AUCTIONS))
    return bids.max(axis=0) - worth


def penalty_kick() -> float:
    """The scoring rate that the kicker can guarantee."""
    return best_mix([[0.6, 0.9], [0.9, 0.7]])[0]


def rock_pays_double() -> float:
    """The share of paper in the best mix, when a win with rock pays 2."""
    beats = {("rock", "scissors"): 2, ("scissors", "paper"): 1, ("paper", "rock"): 1}
    hands = ("rock", "paper", "scissors")
    table = [[beats.get((a, b), 0) - beats.get((b, a), 0) for b in hands] for a in hands]
    return float(best_mix(table)[1][1])


def guess_my_number() -> float:
    """What the guesser can guarantee, when a right guess of 1 to 4 pays that number."""
    return best_mix([[guess * (guess == hidden) for hidden in range(1, 5)] for guess in range(1, 5)])[0]


def takeover(rng: Generator) -> Array:
    """Offer 60 for a firm, which is sold if it is worth less than that to its owner."""
    worth = rng.uniform(0, 100, AUCTIONS)
    return np.where(worth < 60, 1.5 * worth - 60, 0)


def reserve_price(rng: Generator) -> Array:
    """Sell to two bidders at the second price, with a reserve of one half."""
    low, high = np.sort(rng.random((2, AUCTIONS)), axis=0)
    return np.where(high >= 1 / 2, np.maximum(low, 1 / 2), 0)

"""Random orders, followed one draw at a time with no appeal to symmetry."""

from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from statistics import fmean

import numpy as np


def marked_position(j: int, k: int, n: int) -> float:
    """Put k marked cards in every set of places among n, and note the place of the jth."""
    return fmean(places[j - 1] for places in combinations(range(1, n + 1), k))


def first_ace() -> Fraction:
    """Turn up cards until an ace shows."""
    none_yet, mean = Fraction(1), Fraction(0)
    for turned in range(1, 50):
        ace = Fraction(4, 53 - turned)
        mean += turned * none_yet * ace
        none_yet *= 1 - ace
    return mean


def extra_coin(n: int) -> float:
    """List the tosses of your n + 1 coins and my n."""
    return fmean(sum(coins[: n + 1]) > sum(coins[n + 1 :]) for coins in product((0, 1), repeat=2 * n + 1))


def red_runs_out_first(r: int, b: int, g: int) -> float:
    """Take sweets from the jar one by one, until some colour is gone."""

    @cache
    def jar(r: int, b: int, g: int) -> float:
        if 0 in (r, b, g):
            return r == 0
        return (r * jar(r - 1, b, g) + b * jar(r, b - 1, g) + g * jar(r, b, g - 1)) / (r + b + g)

    return jar(r, b, g)


def own_seat(j: int, n: int) -> float:
    """Board n passengers in turn, following every choice of seat, until passenger j sits down."""

    def board(passenger: int, free: frozenset[int]) -> float:
        choices = {passenger} if passenger > 1 and passenger in free else free
        if passenger == j:
            return fmean(seat == j for seat in choices)
        return fmean(board(passenger + 1, free - {seat}) for seat in choices)

    return board(1, frozenset(range(1, n + 1)))


def higher_card() -> float:
    """Deal one card each in every way, and compare the ranks."""
    return fmean(yours // 4 > mine // 4 for yours, mine in permutations(range(52), 2))


def after_first_ace() -> Fraction:
    """Turn up cards until an ace shows, and see whether the two of clubs is next."""
    waiting, success = Fraction(1), Fraction(0)  # waiting: no ace so far, and no two of clubs
    for left in range(52, 4, -1):
        success += waiting * Fraction(4, left) * Fraction(1, left - 1)
        waiting *= Fraction(left - 5, left)
    return success


def left_in_the_bag() -> float:
    """Draw from 9 red and 4 blue until one colour is gone, and count what is left."""

    @cache
    def bag(red: int, blue: int) -> float:
        if 0 in (red, blue):
            return red + blue
        return (red * bag(red - 1, blue) + blue * bag(red, blue - 1)) / (red + blue)

    return bag(9, 4)


def in_wrong_seats() -> float:
    """Board 100 passengers, following whoever has to choose a seat, and count those in the wrong one."""

    @cache
    def displaced(passenger: int) -> float:
        free = [1, *range(passenger + 1, 101)]
        return fmean((seat != passenger) + (displaced(seat) if seat > 1 else 0) for seat in free)

    return displaced(1)


def last_to_get_the_dish() -> float:
    """Solve the equations of a dish passed round ten seats, for the probability that seat 5 gets it last."""
    arcs = [(low, high) for low in range(-8, 1) for high in range(9) if high - low <= 8]
    states = [(low, high, at) for low, high in arcs for at in range(low, high + 1)]
    index = {state: i for i, state in enumerate(states)}
    equations, ends = np.eye(len(states)), np.zeros(len(states))
    for (low, high, at), i in index.items():
        if high - low == 8:
            ends[i] = (high + 1) % 10 == 5
            continue
        for to in (at - 1, at + 1):
            equations[i, index[min(low, to), max(high, to), to]] -= 1 / 2
    return float(np.linalg.solve(equations, ends)[index[0, 0, 0]])

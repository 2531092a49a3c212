"""Repeated trials, followed one at a time."""

from fractions import Fraction
from itertools import product


def three_heads_in_ten() -> Fraction:
    """List every sequence of ten tosses."""
    return Fraction(sum(tosses.count("H") == 3 for tosses in product("HT", repeat=10)), 2**10)


def first_to_four(won: int = 0, lost: int = 0) -> Fraction:
    """Play on from a score, winning three games in five, until one team has four."""
    if 4 in (won, lost):
        return Fraction(won == 4)
    return (3 * first_to_four(won + 1, lost) + 2 * first_to_four(won, lost + 1)) / 5

"""Rooms of people with random birthdays."""

from fractions import Fraction
from itertools import product
from statistics import fmean

import numpy as np
from numpy.typing import NDArray


def two_share(n: int, d: int) -> float:
    """Look at every list of n birthdays out of d."""
    return fmean(len(set(days)) < n for days in product(range(d), repeat=n))


def others_to_match_you() -> int:
    """Let people in until one of them has probably matched you."""
    matched, others = Fraction(0), 0
    while matched <= Fraction(1, 2):
        matched += (1 - matched) / 365
        others += 1
    return others


def matching_pairs(rng: np.random.Generator) -> NDArray[np.int64]:
    """Fill rooms of 23 people, and count the pairs that match in each."""
    days = rng.integers(365, size=(5000, 23))
    first, second = np.triu_indices(23, 1)
    return (days[:, first] == days[:, second]).sum(axis=1)


def rolls_to_repeat(seen: frozenset[int] = frozenset()) -> Fraction:
    """Follow every run of a die until a face comes again."""
    return 1 + sum((rolls_to_repeat(seen | {face}) for face in range(6) if face not in seen), Fraction(0)) / 6


def best_place_in_queue() -> int:
    """Walk down the queue, and note each place's probability of making the first match."""
    unmatched, wins = 1.0, {}
    for ahead in range(366):
        wins[ahead + 1] = unmatched * ahead / 365
        unmatched -= wins[ahead + 1]
    return max(wins, key=wins.__getitem__)

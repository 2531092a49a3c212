"""Families and dice, followed step by step."""

from collections import Counter
from itertools import combinations_with_replacement, product
from statistics import fmean

import numpy as np


def dies_out(children: list[float], start: int) -> float:
    """Solve the equations of the population's size, as one member at a time is replaced by its children."""
    safe = 120  # a growing population this large is as good as immortal
    equations = np.eye(safe)
    for size in range(1, safe):
        for born, probability in enumerate(children):
            if size - 1 + born < safe:
                equations[size, size - 1 + born] -= probability
    return float(np.linalg.solve(equations, np.eye(safe)[0])[start])


def amoeba() -> float:
    """One amoeba, which leaves 0, 1, 2 or 3 with equal probability."""
    return dies_out([1 / 4] * 4, start=1)


def three_cells() -> float:
    """Three cells, each of which dies, stays or splits."""
    return dies_out([1 / 4, 1 / 4, 1 / 2], start=3)


def multiple_of_five() -> float:
    """List the throws of five dice."""
    return fmean(sum(throw) % 5 == 0 for throw in product(range(1, 7), repeat=5))


def relabelled_dice() -> int:
    """Try every die, build the only partner that could give the usual totals, and report the largest face found."""
    usual = Counter(map(sum, product(range(1, 7), repeat=2)))
    largest = 0
    for rest in combinations_with_replacement(range(2, 11), 5):  # a total of 2 comes once, so each die has one 1
        die, left, partner = (1, *rest), usual, []
        while left and (totals := Counter(face + min(left) - 1 for face in die)) <= left:
            partner.append(min(left) - 1)
            left = left - totals
        if not left:
            largest = max(largest, *die, *partner)
    return largest

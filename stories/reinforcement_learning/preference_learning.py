"""Optima found by search, and groups of responses counted."""

import math
from itertools import product

import numpy as np


def first_over_third() -> float:
    """Try whole-number strengths until both stated preferences hold."""
    strengths = product(range(1, 10), repeat=3)
    return next(a / (a + c) for a, b, c in strengths if (a / (a + b), b / (b + c)) == (3 / 4, 2 / 3))


def tuned_accuracy() -> float:
    """Bisect for the accuracy at which reward less KL / 2 stops rising."""
    low, high = 0.0, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        pi = np.array([middle + 1e-20j, 1 - middle - 1e-20j])  # a complex step
        objective = pi[0] - 0.5 * pi @ np.log(pi / [0.1, 0.9])
        low, high = (middle, high) if objective.imag > 0 else (low, middle)
    return middle


def dpo_on_split_votes() -> float:
    """Descend the DPO loss, with four votes for A and one for B."""
    logit = 0.0
    for _ in range(500):
        pi = 1 / (1 + np.exp(np.array([-1, 1]) * (logit + 1e-20j)))
        rewards = 0.5 * np.log(pi / 0.5)
        margins = (rewards[0] - rewards[1]) * np.array([1, 1, 1, 1, -1])
        loss = np.log(1 + np.exp(-margins)).mean()
        logit -= 10 * loss.imag / 1e-20  # the derivative, by a complex step
    return float(pi[0].real)


def no_signal() -> float:
    """Add up the groups of eight whose rewards all equal their mean."""
    return sum(
        math.prod(0.9 if right else 0.1 for right in group)
        for group in product([0, 1], repeat=8)
        if all(8 * reward == sum(group) for reward in group)
    )

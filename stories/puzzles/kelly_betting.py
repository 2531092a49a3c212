"""A fixed fraction of wealth, staked round after round."""

import math
from itertools import product

import numpy as np


def log_growth(f: float, p: float, b: float, n: int) -> float:
    """Play every run of n rounds, and average the logarithm of the final wealth, per round."""
    total = 0.0
    for run in product((True, False), repeat=n):
        wealth, probability = 1.0, 1.0
        for won in run:
            stake = f * wealth
            wealth += b * stake if won else -stake
            probability *= p if won else 1 - p
        total += probability * math.log(wealth)
    return total / n


def best_fraction(p: float, gain: float, loss: float) -> float:
    """Try stakes in steps of 1/6,000, on a bet that makes gain or loses loss for each unit staked."""
    f = np.arange(6000) / 6000
    return f[np.argmax(p * np.log(1 + f * gain) + (1 - p) * np.log(1 - f * loss))]


def best_fraction_on_die() -> float:
    """Try the same stakes on a die that loses on 1 to 3, returns the stake on 4, and pays 2 to 1 on 5 and 6."""
    f = np.arange(6000) / 6000
    return f[np.argmax(sum(np.log(1 + f * profit) for profit in (-1, -1, -1, 0, 2, 2)))]

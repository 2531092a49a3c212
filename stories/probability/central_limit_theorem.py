"""Totals of many dice, counted exactly."""

import numpy as np


def dice_reach(n: int, total: int) -> float:
    """Add the dice one at a time, and take the probability of that total or more."""
    totals = np.ones(1)
    for _ in range(n):
        totals = np.convolve(totals, np.array([0, 1, 1, 1, 1, 1, 1]) / 6)
    return float(totals[total:].sum())

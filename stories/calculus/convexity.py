from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np


def largest_cross_term() -> float:
    """Bisect for the last a at which x² + axy + 4y² curves downwards in no direction."""
    low, high = 0.0, 100.0
    for _ in range(60):
        a = (low + high) / 2
        low, high = (a, high) if np.linalg.eigvalsh([[2, a], [a, 8]])[0] >= 0 else (low, a)
    return low


def largest_mean_reciprocal() -> Fraction:
    """Try every way of sharing six equal weights among 1, 1.5, ..., 4 that has mean 2."""
    halves = (each for each in combinations_with_replacement(range(2, 9), 6) if sum(each) == 24)
    return max(sum((Fraction(2, half) for half in each), Fraction(0)) / 6 for each in halves)

"""Games of re-rolls, valued by trying the policies."""

from fractions import Fraction
from itertools import product
from statistics import fmean

import numpy as np
from numpy.typing import NDArray


def payoff(least_kept: tuple[int, ...], sides: int) -> float:
    """Play forwards, keeping a face on each roll if it reaches that roll's threshold."""
    playing, paid = 1.0, 0.0
    for least in least_kept:
        paid += playing * sum(range(least, sides + 1)) / sides
        playing *= (least - 1) / sides
    return paid


def best_policy(n: int, sides: int = 6) -> float:
    """Try every list of thresholds. The last roll must be kept."""
    return max(payoff((*policy, 1), sides) for policy in product(range(1, sides + 2), repeat=n - 1))


def highest(n: int) -> float:
    """Look at every throw of n dice."""
    return fmean(max(faces) for faces in product(range(1, 7), repeat=n))


def best_with_fee(fee: Fraction, sides: int = 6) -> tuple[Fraction, int]:
    """Solve each threshold's first-step equation. Return the best value, and the highest threshold that earns it."""
    return max(((sum(range(t, sides + 1)) - Fraction(fee) * (t - 1)) / (sides + 1 - t), t) for t in range(1, sides + 1))


def largest_fee_to_wait_for_six() -> Fraction:
    """Try fees in steps of 1/120."""
    return max(fee for fee in (Fraction(k, 120) for k in range(121)) if best_with_fee(fee)[1] == 6)


def three_uniform_draws() -> float:
    """Try every pair of thresholds in steps of 1/200."""
    first, second = np.meshgrid(*[np.linspace(0, 1, 201)] * 2)

    def kept(least: NDArray[np.float64]) -> NDArray[np.float64]:
        return (1 - least) * (1 + least) / 2

    return (kept(first) + first * kept(second) + first * second / 2).max()

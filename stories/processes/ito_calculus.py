"""Stochastic integrals and differential equations, taken in small steps."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray


def reverting_mean(theta: float, m: float, x0: float, t: float) -> float:
    """Take 2^40 Euler steps of the mean, by composing a step with itself."""
    pull, push = -theta * t / 2**40, theta * m * t / 2**40  # x becomes x + pull * x + push
    for _ in range(40):
        pull, push = pull * (2 + pull), push * (2 + pull)
    return x0 + pull * x0 + push


def reverting_variance(theta: float, sigma: float, t: float) -> float:
    """Take 2^40 Euler steps of the variance, by composing a step with itself."""
    pull, variance = -theta * t / 2**40, sigma**2 * t / 2**40
    for _ in range(40):
        pull, variance = pull * (2 + pull), variance * (1 + (1 + pull) ** 2)
    return variance


def level_cube() -> float:
    """From W = 2 at time 1, take one short step up or down: the mean change in W^3 over that in t W."""
    dt = 2.0**-20
    after = 2 + dt**0.5 * np.array([-1, 1])
    return float(np.mean(after**3 - 2**3) / np.mean((1 + dt) * after - 2))


def share_is_down(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Compound 200 normal returns over four years, at a drift of 8% and a volatility of 60%."""
    return np.prod(1 + rng.normal(0.08 * 4 / 200, 0.6 * (4 / 200) ** 0.5, (2000, 200)), axis=1) < 1


def geared_fund() -> float:
    """Reset a fund to three times the index's return at each of a million steps, over a year that ends level."""
    returns = np.expm1(0.2 / 1000 * np.resize([1, -1], 1_000_000))
    return float(np.prod(1 + 3 * returns))


def inverse_rate() -> float:
    """The mean return of 1/S per unit of time over one short step, when S has drift 3% and volatility 20%."""
    dt = Fraction(1, 10**20)
    moves = [Fraction(3, 100) * dt + Fraction(sign, 5 * 10**10) for sign in (-1, 1)]
    return float(sum(1 / (1 + move) - 1 for move in moves) / 2 / dt)


def weighted_noise() -> float:
    """Add up the variances of t dW over a million steps from 0 to 3."""
    t = (np.arange(1_000_000) + 0.5) * 3e-6
    return float(np.sum(t**2 * 3e-6))

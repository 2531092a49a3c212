"""Track records, simulated or counted."""

from itertools import product

import numpy as np


def losing_quarter(rng: np.random.Generator) -> np.ndarray:
    """Add up 63 days of a strategy whose annual Sharpe ratio is 2."""
    return rng.normal(2 / 252, 252**-0.5, (5000, 63)).sum(axis=1) < 0


def best_mix(a: float, b: float, rho: float) -> float:
    """Search the mixtures of two strategies, on ever finer grids."""
    shocks = np.array(list(product([-1, 1], repeat=2)))
    X, Y = a + shocks[:, 0], b + shocks @ [rho, np.sqrt(1 - rho**2)]
    best = 0.0
    for width in 50.0 ** -np.arange(6):
        angles = best + width * np.linspace(-np.pi, np.pi, 201)
        mixes = np.outer(np.cos(angles), X) + np.outer(np.sin(angles), Y)
        ratios = mixes.mean(axis=1) / mixes.std(axis=1)
        best = angles[ratios.argmax()]
    return float(ratios.max())


def flattery() -> float:
    """Over all runs of three months, compare the two Sharpe ratios."""
    months = np.array(list(product([-1, 3], repeat=3)))
    true, reported = months[:, -1], months.mean(axis=1)
    return float(reported.mean() / reported.std() * true.std() / true.mean())

"""Samplers, run or solved."""

import numpy as np
from numpy.typing import NDArray


def tries_for_a_normal(rng: np.random.Generator) -> NDArray[np.int64]:
    """Propose exponentials under the lowest envelope that a grid finds, and count the tries between acceptances."""
    x, grid = rng.exponential(size=20_000), np.linspace(0, 5, 501)
    accepted = rng.random(len(x)) * np.exp(grid - grid**2 / 2).max() < np.exp(x - x**2 / 2)
    return np.diff(np.flatnonzero(accepted))


def chain_without_repeats() -> float:
    """Build the Metropolis chain for weights 1, 2 and 3, drop its stays, and run it."""
    weights = np.array([1, 2, 3])
    moves = np.minimum(1, weights / weights[:, None]) * (1 - np.eye(3))
    return np.linalg.matrix_power(moves / moves.sum(axis=1, keepdims=True), 200)[0, 2]

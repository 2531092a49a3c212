"""Nearest neighbours, scored on every pattern of noise that is 1 or -1."""

from itertools import product

import numpy as np


def errors(k: int) -> tuple[float, float]:
    """The mean squared error of k neighbours on their training targets, and on new ones."""
    x = np.array([0.0, 1, 3, 7, 12])
    nearest = np.abs(x[:, None] - x).argsort(axis=1)[:, :k]
    targets = np.sin(x) + np.array(list(product([-1, 1], repeat=len(x))))
    fits = targets[:, nearest].mean(axis=2)
    return float(np.mean((targets - fits) ** 2)), float(np.mean((targets[:, None] - fits) ** 2))


def nearest_neighbour_error() -> float:
    """The error of one neighbour on new targets."""
    return errors(1)[1]


def optimism_of_three_neighbours() -> float:
    """The error of three neighbours on new targets, less their training error."""
    training, new = errors(3)
    return new - training

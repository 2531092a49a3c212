"""Nearest neighbours, on simulated data."""

import numpy as np
from numpy.typing import NDArray


def nearest_neighbour_errs(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Flip each label of a threshold rule with probability 0.2, and predict new labels from the nearest of 20,000."""
    x, queries = np.sort(rng.random(20_000)), rng.random(5000)
    labels, truth = ((points > 0.5) ^ (rng.random(len(points)) < 0.2) for points in (x, queries))
    return labels[np.searchsorted((x[1:] + x[:-1]) / 2, queries)] != truth

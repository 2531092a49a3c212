"""Experiments run many times over."""

from itertools import count

import numpy as np
from numpy.typing import NDArray


def uneven_split() -> int:
    """Add users ten at a time, nine to one arm, until the difference is as precise as with 4,500 in each."""
    return next(10 * k for k in count(1) if 1 / (9 * k) + 1 / k <= 2 / 4500 + 1e-15)


def views_as_users(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Put four users in each arm, each with ten correlated views, and test as if all views were independent."""
    views = rng.normal(0, 0.3**0.5, (2, 2000, 4, 1)) + rng.normal(0, 0.7**0.5, (2, 2000, 4, 10))
    a, b = views.mean(axis=(2, 3))
    return np.abs(b - a) > 1.96 * (2 / 40) ** 0.5


def reported_lift(rng: np.random.Generator) -> NDArray[np.float64]:
    """Estimate a lift of 1 with a standard error of 1, and keep the significant wins."""
    estimates = rng.normal(1, 1, 50_000)
    return estimates[estimates > 1.96]

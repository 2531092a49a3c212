"""Fits scored on data that fit each question."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def score(y: Array, predicted: Array) -> float:
    """The proportion of the mean's squared error that the predictions remove."""
    return float(1 - np.mean((y - predicted) ** 2) / y.var())


def fit_and_score(X: Array, y: Array) -> float:
    """Fit an intercept and the columns of X, and score the fit on the same data."""
    design = np.column_stack([np.ones(len(y)), X])
    return score(y, design @ np.linalg.lstsq(design, y)[0])


def three_too_high() -> float:
    """Score predictions that are 3 above targets of variance 4."""
    y = np.array([1.0, 5.0])
    return score(y, y + 3)


def pure_noise(rng: np.random.Generator) -> Array:
    """Fit 10 features to 21 targets that have nothing to do with them, a thousand times."""
    design, y = np.column_stack([np.ones(21), rng.normal(size=(21, 10))]), rng.normal(size=(21, 1000))
    return 1 - (y - design @ np.linalg.lstsq(design, y)[0]).var(axis=0) / y.var(axis=0)


def two_correlated_features() -> float:
    """Build two features and a target with every correlation 0.5, and fit both features."""
    common, *own = 2.0 * np.indices((2, 2, 2, 2)).reshape(4, -1) - 1
    return fit_and_score(np.column_stack([common + own[0], common + own[1]]), common + own[2])


def two_weak_features() -> float:
    """Fit a signal from noise plus the signal and noise less the signal, where the noise has 99 times its variance."""
    signal, noise = np.array([1.0, 1, -1, -1]), np.sqrt(99) * np.array([1.0, -1, 1, -1])
    return fit_and_score(np.column_stack([noise + signal, noise - signal]), signal)

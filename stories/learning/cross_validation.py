from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
RUNS = 2000


def _errors(n: int, p: int, rng: np.random.Generator) -> tuple[Array, Array, Array]:
    X, X_new = rng.normal(size=(2, RUNS, n, p))
    w = np.ones((p, 1))
    y, y_again, y_new = np.array([X @ w, X @ w, X_new @ w]) + rng.normal(size=(3, RUNS, n, 1))
    fitted = np.linalg.solve(X.mT @ X, X.mT @ y)
    misses = y - X @ fitted, y_again - X @ fitted, y_new - X_new @ fitted
    training, in_sample, out_of_sample = np.mean(np.square(misses), axis=(2, 3))
    return training, in_sample, out_of_sample


def training_error(rng: np.random.Generator) -> Array:
    """Fit least squares to 20 rows of 5 normal features with unit noise, and score it on the same targets."""
    return _errors(20, 5, rng)[0]


def in_sample_error(rng: np.random.Generator) -> Array:
    """Score the same kind of fit on new targets at the same inputs."""
    return _errors(20, 5, rng)[1]


def out_of_sample_error(rng: np.random.Generator) -> Array:
    """Score the same kind of fit on new inputs and new targets."""
    return _errors(20, 5, rng)[2]


def training_error_of_four_columns(rng: np.random.Generator) -> Array:
    """Fit least squares to 10 rows of 4 columns with unit noise, and score it on the same targets."""
    return _errors(10, 4, rng)[0]


def two_fold_error_of_a_mean(rng: np.random.Generator) -> Array:
    """Predict each half of ten standard normal targets by the mean of the other half."""
    y = rng.normal(size=(10 * RUNS, 2, 5))
    return np.mean((y - y[:, ::-1].mean(axis=2, keepdims=True)) ** 2, axis=(1, 2))


def majority_left_out() -> Fraction:
    """Leave out each of 50 zeros and 50 ones, and predict it by the commoner label among the rest."""
    labels = [0, 1] * 50
    rests = (labels[:i] + labels[i + 1 :] for i in range(100))
    return Fraction(sum(max((0, 1), key=rest.count) == y for rest, y in zip(rests, labels, strict=True)), 100)


def a_guesser_reaches_sixty(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Twenty models guess 100 labels each. Does one get 60 right?"""
    return rng.binomial(100, 0.5, (5 * RUNS, 20)).max(axis=1) >= 60


def accuracy_with_twins(rng: np.random.Generator) -> Array:
    """Shuffle two copies of 50 randomly labelled points, and predict a fold of 20 by its nearest training points."""
    point = rng.permuted(np.tile(np.arange(100) // 2, (RUNS, 1)), axis=1)
    x = np.take_along_axis(rng.random((RUNS, 50)), point, axis=1)
    y = np.take_along_axis(rng.integers(2, size=(RUNS, 50)), point, axis=1)
    nearest = np.abs(x[:, :20, None] - x[:, None, 20:]).argmin(axis=2)
    return np.mean(np.take_along_axis(y[:, 20:], nearest, axis=1) == y[:, :20], axis=1)

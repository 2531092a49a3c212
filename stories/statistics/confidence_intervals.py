"""Intervals built from samples, to see what they hold."""

import numpy as np
from numpy.typing import NDArray


def accuracy_margin() -> float:
    """1.96 standard errors of the mean of 900 ones and 100 zeros."""
    marks = np.repeat([1, 0], [900, 100])
    return float(1.96 * marks.std() / np.sqrt(len(marks)))


def clean_run_bound() -> float:
    """The largest failure probability that passes 300 tests 5% of the time, by bisection."""
    low, high = 0.0, 1.0
    for _ in range(60):
        p = (low + high) / 2
        low, high = (p, high) if np.prod(np.full(300, 1 - p)) >= 0.05 else (low, p)
    return low


def repeat_study(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Whether the mean of four new readings falls in the interval from four old ones."""
    first, second = rng.normal(size=(2, 10_000, 4)).mean(axis=2)
    return np.asarray(abs(second - first) <= 1.96 / np.sqrt(4))


def range_holds_median(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Whether five exponential draws fall on both sides of their median, log 2."""
    draws = rng.exponential(size=(10_000, 5))
    return np.asarray((draws.min(axis=1) < np.log(2)) & (np.log(2) < draws.max(axis=1)))

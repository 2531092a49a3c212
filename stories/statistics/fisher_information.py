"""Information measured from a model's own probabilities, and estimators drawn many times."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _information(masses: Callable[[float], Array], theta: float) -> float:
    """The mean square of the score, with the score from a small change in theta."""
    p, above, below = (masses(value) / masses(value).sum() for value in (theta, theta + 1e-5, theta - 1e-5))
    return float(p @ (np.log(above / below) / 2e-5) ** 2)


def daily_orders() -> float:
    """The standard deviation of the mean of 25 days, by adding one day's Poisson orders at a time."""
    day, total = np.cumprod(np.append(1, 4 / np.arange(1, 40))), np.ones(1)
    for _ in range(25):
        total = np.convolve(total, day / day.sum())
    means = np.arange(len(total)) / 25
    return float(np.sqrt(total @ (means - total @ means) ** 2))


def tied_mean_and_spread() -> float:
    """A normal whose mean and standard deviation are both theta, on a grid, at theta = 2."""
    x = np.linspace(-30, 34, 2001)
    return _information(lambda theta: np.exp(-((x / theta - 1) ** 2) / 2), 2)


def one_inspection() -> float:
    """The information in whether a bulb outlasts a year, over that in its lifetime, at a rate of 1."""
    x = (np.arange(100_000) + 0.5) / 2500
    seen = _information(lambda rate: np.bincount(x > 1, np.exp(-rate * x)).astype(float), 1)
    return seen / _information(lambda rate: np.exp(-rate * x), 1)


def cauchy() -> float:
    """The Cauchy density about theta, on a grid whose cells widen in the tails."""
    u = np.linspace(-30, 30, 2001)
    return _information(lambda theta: np.cosh(u) / (1 + (np.sinh(u) - theta) ** 2), 0)

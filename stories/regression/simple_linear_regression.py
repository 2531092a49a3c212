"""Lines fitted by a library's solver, to data that fit each question."""

import numpy as np
from numpy.typing import NDArray


def slope(x: NDArray[np.float64], y: NDArray[np.float64]) -> float:
    """The slope of the least-squares line."""
    return np.polyfit(x, y, 1)[0]


def sample(slope: float, correlation: float) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Four points with this slope and correlation."""
    x, noise = np.array([1.0, 1, -1, -1]), np.array([1.0, -1, 1, -1])
    return x, slope * (x + noise * np.sqrt(1 / correlation**2 - 1))


def after_rescaling() -> float:
    """Take data with slope 3, double each x, triple each y and add 10, and fit again."""
    x, y = sample(3, 0.5)
    return slope(2 * x, 3 * y + 10)


def reversed_slope() -> float:
    """Take data with slope 0.8 and correlation 0.6, and regress x on y."""
    x, y = sample(0.8, 0.6)
    return slope(y, x)


def noisy_feature(rng: np.random.Generator) -> list[float]:
    """Fit y = 3x to a feature of variance 4 that is seen with noise of variance 1."""
    samples = rng.normal(0, 2, (1000, 50))
    return [slope(x + rng.normal(size=len(x)), 3 * x) for x in samples]

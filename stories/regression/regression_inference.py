"""Regressions fitted by NumPy, on data made to order."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _slope(features: Array, y: Array) -> tuple[float, float]:
    """The last feature's weight, and the standard error that a package would report."""
    X = np.column_stack([np.ones(len(y)), features])
    solver = np.linalg.pinv(X)
    residuals = y - X @ (solver @ y)
    return solver[-1] @ y, float(np.linalg.norm(solver[-1]) * residuals.std(ddof=X.shape[1]))


def _correlated(n: int, r: float) -> tuple[Array, Array, Array]:
    """Three centred columns of one length. The first two have correlation r, and the third has none."""
    a, b, c = (np.cos(2 * np.pi * k * np.arange(n) / n) for k in (1, 2, 3))
    return a, r * a + (1 - r**2) ** 0.5 * b, c


def weak_correlation() -> float:
    """Fit 402 points whose correlation is 0.1, and divide the slope by its standard error."""
    x, y, _ = _correlated(402, 0.1)
    slope, error = _slope(x, y)
    return slope / error


def rows_twice() -> float:
    """Fit a line to 12 points, and again with each point entered twice."""
    x, y, _ = _correlated(12, 0.5)
    return _slope(np.tile(x, 2), np.tile(y, 2))[1] / _slope(x, y)[1]


def twin_features() -> float:
    """Fit two features with correlation 0.8, then two with none, under the same noise."""
    tangled, apart = (
        _slope(np.column_stack([x, z]), x + z + noise)[1] for x, z, noise in map(_correlated, (20, 20), (0.8, 0))
    )
    return tangled / apart


def left_out() -> float:
    """Make y from 2 x - 5 z and noise, where x and z have correlation 0.6, and fit x alone."""
    x, z, noise = _correlated(20, 0.6)
    return _slope(x, 2 * x - 5 * z + noise)[0]


def fanning_noise() -> float:
    """On an even spread of x from -1 to 1, with noise of size |x|: the slope's true spread over the reported one."""

    def ratio(n: int) -> float:
        x = (2 * np.arange(n) + 1) / n - 1
        influence = np.linalg.pinv(np.column_stack([np.ones(n), x]))[1]
        return float(np.linalg.norm(influence * x)) / _slope(x, np.abs(x) * np.resize([1, -1], n))[1]

    return 2 * ratio(400_000) - ratio(200_000)  # removes the error of order 1/n

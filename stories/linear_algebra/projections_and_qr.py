"""Nearest points of a subspace, found by a least-squares solver."""

import numpy as np
from numpy.typing import NDArray


def nearest_point(A: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    """Find the combination of the columns of A that is least far from b."""
    return A @ np.linalg.lstsq(A, b)[0]


def squared_distance_of_noise(rng: np.random.Generator) -> NDArray[np.float64]:
    """Fit a parabola to each of many vectors of ten standard normals, and sum the squared residuals."""
    columns = np.vander(np.arange(10.0), 3)
    noise = rng.standard_normal((10, 5000))
    return np.sum((noise - columns @ np.linalg.lstsq(columns, noise)[0]) ** 2, axis=0)

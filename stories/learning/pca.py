"""The singular values of data that fit each question."""

import numpy as np


def first_proportion(p: int, correlation: float) -> float:
    """Build p standardised features from a common part and their own, and find the first component's proportion."""
    common, *own = 2.0 * np.indices((2,) * (p + 1)).reshape(p + 1, -1) - 1
    X = np.column_stack([np.sqrt(correlation) * common + np.sqrt(1 - correlation) * part for part in own])
    return float(np.linalg.svd(X, compute_uv=False)[0] ** 2 / np.sum(X**2))


def slope_of_first_direction() -> float:
    """Build two features with variances 5 and 2 and covariance 2, and take the first right singular vector."""
    a, b = np.array([1.0, 1, -1, -1]), np.array([1.0, -1, 1, -1])
    across, up = np.linalg.svd(np.column_stack([np.sqrt(2) * a + np.sqrt(3) * b, np.sqrt(2) * a]))[2][0]
    return up / across


def directions_with_variance() -> int:
    """Centre 100 random images, and count their directions. A thousand pixels stand for the million."""
    images = np.random.default_rng(0).random((100, 1000))
    return int(np.linalg.matrix_rank(images - images.mean(axis=0)))

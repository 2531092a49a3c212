"""A singular matrix, found by trial."""

import numpy as np


def singular_corner() -> int:
    """Try whole numbers in the corner, until the rank drops."""
    return next(t for t in range(-20, 21) if np.linalg.matrix_rank([[1, 2, 3], [2, 5, 7], [3, 1, t]]) < 3)

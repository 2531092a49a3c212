"""The edge of the positive semi-definite matrices, found by bisection."""

import numpy as np


def largest_off_diagonal() -> float:
    """Raise the entry beside the diagonal (2, 8) until an eigenvalue turns negative."""
    low, high = 0.0, 100.0
    for _ in range(60):
        b = (low + high) / 2
        low, high = (b, high) if np.linalg.eigvalsh([[2, b], [b, 8]]).min() >= 0 else (low, b)
    return low

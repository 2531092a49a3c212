"""An extreme function, found by search."""

import numpy as np


def highest_start() -> float:
    """Scale each line 1 + bx so that its square integrates to 1 over [0, 1], and keep the highest value at 0."""
    lines = [np.polynomial.Polynomial([1, b / 10]) for b in range(-50, 51)]
    return max(float(line(0) / np.sqrt((line**2).integ()(1))) for line in lines)

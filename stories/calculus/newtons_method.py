"""Newton's iteration, run from many starts."""

import numpy as np


def edge_of_convergence() -> float:
    """Bisect for the largest start from which the iteration on 1/x - 5 settles at 1/5."""

    def converges(x: float) -> bool:
        for _ in range(80):
            if x <= 0:
                return False
            x -= (1 / x - 5) / (-1 / x**2)
        return abs(x - 0.2) < 1e-9

    low, high = 0.2, 1.0
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if converges(middle) else (low, middle)
    return low


def largest_start_of_period_three() -> float:
    """Take three steps on x**2 + 1 as a ratio of polynomials in the start, and solve for coming back."""
    start = np.polynomial.Polynomial([0, 1])
    top, bottom = start, start**0
    for _ in range(3):
        top, bottom = 2 * top**2 - (top**2 + bottom**2), 2 * top * bottom
    roots = (top - start * bottom).roots()
    return roots[abs(roots.imag) < 1e-9].real.max()

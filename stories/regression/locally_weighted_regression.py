"""Weighted fits, by a general solver or by search."""

import numpy as np


def best_constant() -> float:
    """Fit a polynomial of degree zero to three weighted targets."""
    return float(np.polyfit([0, 1, 2], [2, 5, 10], 0, w=np.sqrt([3, 2, 1]))[0])


def line_less_mean() -> float:
    """Fit a line and a constant to three weighted points, and compare them at the last."""
    x, root = np.arange(3), np.sqrt([1, 2, 4])
    line, mean = (np.polyval(np.polyfit(x, x, degree, w=root), 2) for degree in (1, 0))
    return float(line - mean)


def bottom_of_a_parabola() -> float:
    """Fit a line to many points of a parabola under Gaussian weights, and read it at zero."""
    x = np.linspace(-6, 6, 601)
    return float(np.polyfit(x, x**2, 1, w=np.sqrt(np.exp(-(x**2) / (2 * 0.5**2))))[1])


def least_variance() -> float:
    """Try all whole weights up to 12 on measurements of variance 1, 2 and 4."""
    w = np.stack(np.meshgrid(*[np.arange(1, 13)] * 3)).reshape(3, -1).T
    return float(np.min(w**2 @ [1, 2, 4] / w.sum(axis=1) ** 2))

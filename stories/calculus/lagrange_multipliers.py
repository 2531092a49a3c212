"""Constrained problems, solved by trying a grid."""

import numpy as np


def cost_of_no_short_sales() -> float:
    """Try first weights from -2 to 3, for assets with variances 1 and 4 and covariance 3/2."""
    first = np.arange(-200, 301) / 100
    second = 1 - first
    variance = first**2 + 4 * second**2 + 2 * 1.5 * first * second
    return variance[(first >= 0) & (second >= 0)].min() - variance.min()


def least_area_of_an_open_box() -> float:
    """Try bases on a fine grid, each with the height that holds 32."""
    x = np.arange(1, 401) / 20
    y = x[:, None]
    z = 32 / (x * y)
    return float(np.min(x * y + 2 * x * z + 2 * y * z))

import numpy as np
from matplotlib.axes import Axes

from snippets.regression.least_squares import least_squares
from snippets.regression.r_squared import r_squared


def worse_than_the_mean(ax: Axes) -> None:
    """Three falling points, a flat line at their mean, and the best line through the origin, which rises.

    The rising line misses the points by more than the flat one.
    """
    x, y = np.array([1, 2, 3]), np.array([3, 2, 1])
    (slope,) = least_squares(x[:, None], y)
    mean = np.full(3, y.mean())
    ax.axhline(y.mean(), color="C0", ls="--", label=f"the mean: $R^2 = {r_squared(y, mean):.0f}$")
    ax.axline((0, 0), slope=slope, color="C1", label=f"through the origin: $R^2 = {r_squared(y, slope * x):.2f}$")
    ax.vlines(x - 0.02, mean, y, color="C0", ls="--", lw=1.2)
    ax.vlines(x + 0.02, slope * x, y, color="C1", lw=1.2)
    ax.plot(x, y, "o", color="C5", ms=8)
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(0, 3.5), ylim=(0, 4.2), xticks=range(4), yticks=range(4))
    ax.legend(loc="upper right")

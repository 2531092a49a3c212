import numpy as np
from matplotlib.axes import Axes

from snippets.learning.parametric_models import fit_line, neighbours
from snippets.regression.locally_weighted_regression import predict
from workings.drawing import slider


@slider("points", [10, 20, 50, 100, 200, 500], start=100)
def growing(ax: Axes, n: int) -> None:
    """Noisy points around a parabola, with a straight line, a nearest-neighbour fit and a locally weighted fit.

    With more points the last two approach the parabola, and the line stays nearly flat.
    """
    x = np.linspace(-2, 2, n)
    y = x**2 + np.random.default_rng(2).normal(0, 0.6, n)
    grid = np.linspace(-2, 2, 120)
    intercept, slope = fit_line(x, y)
    ax.plot(x, y, ".", color="C5", alpha=0.9 if n <= 50 else 0.4, mew=0, ms=7)
    ax.plot(grid, intercept + slope * grid, "-.", label="line")
    ax.plot(grid, [neighbours(x, y, round(n**0.5), q) for q in grid], lw=1.5, label="neighbours")
    ax.plot(grid, [predict(x, y, q, 0.6 * n**-0.2) for q in grid], "--", label="local line")
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(-2.1, 2.1), ylim=(-1.8, 5.5), xticks=range(-2, 3))
    ax.legend(loc="upper center", borderaxespad=0)

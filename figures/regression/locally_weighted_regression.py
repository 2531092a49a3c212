import numpy as np
from matplotlib.axes import Axes

from snippets.regression.locally_weighted_regression import predict, weighted_fit, weights
from workings.drawing import slider


@slider("τ", [0.1, 0.15, 0.2, 0.3, 0.5, 0.8, 1.2, 2, 3, 5, 10], start=0.5)
def bandwidth(ax: Axes, tau: float) -> None:
    """Noisy points along a sine wave, the locally weighted fit, and the line fitted for one query.

    A small bandwidth makes the fit follow each point, and a large one makes it straight.
    """
    x = np.linspace(0, 8, 33)
    y = np.sin(x) + np.random.default_rng(3).normal(0, 0.25, x.size)
    grid, q = np.linspace(0, 8, 129), 2.5
    w = weights(x, q, tau)
    intercept, slope = weighted_fit(np.c_[np.ones_like(x), x], y, w)
    ends = np.array([q - 1.5, q + 1.5])
    ax.scatter(x, y, s=12 + 55 * w, color="C5", alpha=0.7, lw=0)
    ax.plot(grid, [predict(x, y, point, tau) for point in grid])
    ax.plot(ends, intercept + slope * ends, "--", color="C1")
    ax.plot(q, intercept + slope * q, "D", color="C1", ms=7)
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(-0.2, 8.2), ylim=(-1.8, 1.9), yticks=[-1, 0, 1])

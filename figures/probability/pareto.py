import math

import numpy as np
from matplotlib.axes import Axes

from snippets.probability.pareto import pdf, share
from workings.drawing import slider


@slider("α", [0.5, 1, 1.5, 2, 2.5, 3, 4], start=2)
def log_log(ax: Axes, alpha: float) -> None:
    """On logarithmic axes the Pareto density is a straight line, steeper for a larger α.

    An exponential density with the same start and median curves down and soon falls far below it.
    """
    grid = np.geomspace(1, 1000, 150)
    rate = math.log(2) / (2 ** (1 / alpha) - 1)
    near = grid[rate * (grid - 1) < 30]
    ax.loglog(grid, pdf(grid, 1, alpha), label="Pareto")
    ax.loglog(near, rate * np.exp(-rate * (near - 1)), "--", label="exponential")
    ax.set(xlabel="$x / x_m$", ylabel="density", xlim=(1, 1000), ylim=(1e-8, 10))
    ax.minorticks_off()
    ax.legend(loc="upper right")


def shares(ax: Axes) -> None:
    """The share of the total against the top fraction that holds it, for three values of α.

    Only the curve for α near 1.161 passes through 20 per cent holding 80 per cent.
    """
    q = np.linspace(0, 1, 120) ** 4
    for alpha, style in (math.log(5, 4), "-"), (2, "--"), (5, ":"):
        ax.plot(q, share(q, alpha), style, label=f"α = {alpha:.4g}")
    point = 0.2, float(share(0.2, math.log(5, 4)))
    ax.plot(*point, "o", color="C0")
    ax.annotate("80/20", point, (-4, 7), textcoords="offset points", ha="right")
    ax.set(xlabel="top fraction $q$", ylabel="share of the total", xlim=(0, 1), ylim=(0, 1.02))
    ax.legend(loc="lower right")

import numpy as np
from matplotlib.axes import Axes

from snippets.probability.exponential import arrivals, pdf
from workings.drawing import slider


@slider("λ", [k / 4 for k in range(2, 9)], start=1)
def restart(ax: Axes, lam: float) -> None:
    """The exponential density decays from height λ.

    Its shaded tail beyond time 1, rescaled to have area 1, is the same curve moved one unit to the right.
    """
    grid = np.linspace(0, 4, 101)
    density = pdf(grid, lam)
    late = grid >= 1
    ax.plot(grid, density, label="at the start")
    ax.fill_between(grid[late], density[late], alpha=0.15)
    ax.plot(grid[late], density[late] / np.exp(-lam), "--", color="C1", label="given $T > 1$")
    ax.set(xlabel="time $t$", ylabel="density", xlim=(0, 4), ylim=(0, 2.05))
    ax.legend(loc="upper right")


def clumps(ax: Axes) -> None:
    """Five timelines of a Poisson process with three arrivals an hour. Each has tight clusters and long empty gaps."""
    rng = np.random.default_rng(1)
    ax.eventplot([arrivals(3, 8, rng) for _ in range(5)], lineoffsets=range(1, 6), linelengths=0.6, linewidths=1.2)
    ax.set(xlabel="hours", ylabel="day", xlim=(0, 8), yticks=range(1, 6))

import numpy as np
import sympy as sp
from matplotlib.axes import Axes

from snippets.linear_algebra.hilbert_spaces import project, x


def ramps(ax: Axes) -> None:
    """Three ramps rise from 0 to 1, starting at one half. Each is steeper than the last, and nearer to a step."""
    for k, style in [(3, ":"), (8, "--"), (40, "-")]:
        ax.plot([0, 0.5, 0.5 + 1 / k, 1], [0, 0, 1, 1], style, label=f"$k = {k}$")
    ax.legend(loc="upper left")
    ax.set(xlabel="$x$", ylabel="$f_k(x)$", xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])


def nearest_line(ax: Axes) -> None:
    """The parabola x squared and its nearest line, which runs below it at both ends and above it in the middle."""
    grid = np.linspace(0, 1, 100)
    line = sp.lambdify(x, project(x**2, 2))(grid)
    ax.plot(grid, grid**2, label="$x^2$")
    ax.plot(grid, line, "--", label="its projection")
    ax.fill_between(grid, grid**2, line, color="C1", alpha=0.15, lw=0)
    ax.legend(loc="upper left")
    ax.set(xlabel="$x$", ylabel="value", xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])

import numpy as np
from matplotlib.axes import Axes


def chord_and_tangent(ax: Axes) -> None:
    """The parabola x squared, with its chord from 1 to 3 above it and its tangent at 2 below it."""
    x = np.linspace(0, 3.5, 100)
    ax.plot(x, x**2)
    ax.plot([1, 3], [1, 9], "o-", color="C1")
    ax.plot([0.8, 3.5], [-0.8, 10], "--", color="C2")
    ax.plot([2, 2], [4, 5], "o:", color="C5")
    ax.text(1.35, 5.3, "chord", color="C1")
    ax.text(2.5, 4.7, "tangent", color="C2")
    ax.set(xlabel="$x$", ylabel="$x^2$", xticks=[0, 1, 2, 3])

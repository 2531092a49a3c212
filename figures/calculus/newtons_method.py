import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.newtons_method import step
from workings.drawing import slider


@slider("start", [k / 10 for k in range(5, 17)], start=1.2)
def tangents(ax: Axes, start: float) -> None:
    """The arctangent curve with three tangent steps of Newton's method.

    From a start below about 1.39 the steps close in on the root at zero; from a larger one they swing ever wider.
    """
    grid = np.linspace(-3, 3, 200)
    ax.axhline(0, color="C5", lw=0.8)
    ax.plot(grid, np.arctan(grid))
    x = start
    for k in range(3):
        following = step(np.arctan, lambda x: 1 / (1 + x * x), x)
        ax.plot([x, x], [0, np.arctan(x)], ":", color="C5", lw=1.2)
        ax.plot([x, following], [np.arctan(x), 0], color="C1", lw=1.5)
        ax.plot(x, 0, "o", color="C1")
        if abs(x) > 0.05:
            ax.annotate(f"$x_{k}$", (x, 0), (0, -15 if x > 0 else 8), textcoords="offset points", ha="center")
        x = following
    ax.set(xlabel="$x$", ylabel="arctan $x$", xlim=(-3, 3), ylim=(-1.4, 1.4), yticks=[-1, 0, 1])

import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.lagrange_multipliers import stationary
from workings.drawing import slider


@slider("xy", [k * 5 / 8 for k in range(1, 9)], start=3.125)
def tangency(ax: Axes, level: float) -> None:
    """The line x + 2y = 5 and one contour of xy, a hyperbola.

    A low contour crosses the line twice, a high one misses it, and the one at 25/8 touches it at the maximum.
    """
    best, _ = stationary([[0, 1], [1, 0]], [1, 2], 5)
    tip = tuple(best + best[::-1] / 3)
    x = np.geomspace(0.15, 5.5, 120)
    ax.plot([0, 5], [2.5, 0], label="$x + 2y = 5$")
    ax.plot(x, level / x, "--", label=f"$xy = {level}$")
    ax.plot(*best, "o", color="C0")
    ax.annotate("", tip, tuple(best), arrowprops={"arrowstyle": "-|>", "color": "C5"})
    ax.annotate("both gradients", tip, (4, -4), textcoords="offset points", color="C5")
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(0, 5.5), ylim=(0, 3.5), aspect="equal")
    ax.legend(loc="upper right")

import numpy as np
from matplotlib.axes import Axes


def reflection(ax: Axes) -> None:
    """A path of ten steps from height 0 back to 0 first touches the line at height −1 after five steps.

    Its mirror image in that line, from there on, ends at height −2.
    """
    height = np.cumsum([0, 1, 1, -1, -1, -1, 1, 1, 1, -1, -1])
    ax.axhline(-1, color="C5", lw=1, ls=":")
    ax.plot(range(5, 11), -2 - height[5:], "s--", color="C1", label="reflected")
    ax.plot(height, "o-", color="C0", label="a path that goes below 0")
    ax.annotate("first touch", (5, -1), (-6, -16), textcoords="offset points", ha="right")
    ax.set(xlabel="steps", ylabel="height", ylim=(-4.5, 2.5))
    ax.legend(loc="lower left")

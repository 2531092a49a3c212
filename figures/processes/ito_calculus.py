import numpy as np
from matplotlib.axes import Axes

from snippets.processes.brownian_motion import paths
from workings.drawing import slider


@slider("steps", [8, 64, 512, 4096], start=512)
def quadratic_variation(ax: Axes, n: int) -> None:
    """Running sums of squared increments. A Brownian path's follows the diagonal, and a smooth one stays low."""
    t = np.linspace(0, 1, 4097)
    W = paths(t, 1, np.random.default_rng(0))[0]
    grid = np.arange(0, 4097, 4096 // n)
    ax.plot([0, 1], [0, 1], ":", color="C5", lw=1, label="$t$")
    for curve, style, label in (W, "-", "Brownian path"), (np.sin(3 * t), "--", r"$\sin 3t$"):
        ax.plot(t[grid], np.append(0, np.cumsum(np.diff(curve[grid]) ** 2)), style, label=label)
    ax.set(xlabel="time, $t$", ylabel="sum of squared increments", xlim=(0, 1), ylim=(-0.05, 1.5))
    ax.legend(loc="upper left")

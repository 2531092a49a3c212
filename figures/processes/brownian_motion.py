import numpy as np
from matplotlib.axes import Axes

from snippets.processes.brownian_motion import bridges


def reflection(ax: Axes) -> None:
    """A jagged path climbs to the level b, then falls. From the first touch, its mirror image in that level rises."""
    t = np.linspace(0, 1, 400)
    W = bridges(t, -0.1, 200, np.random.default_rng(0))
    path = W[np.argmin(np.abs(W[:, 160] - 0.6) + np.abs(W.max(axis=1) - 0.75))]
    first = int(np.argmax(path >= 0.6))
    b = path[first]
    ax.axhline(b, color="C5", lw=1)
    ax.plot(t, path, color="C0", lw=1.2, label="path")
    ax.plot(t[first:], 2 * b - path[first:], color="C1", lw=1.2, ls=(0, (2, 0.7)), label="reflected")
    ax.plot(t[first], b, "o", color="C2")
    ax.set(
        xlabel="time",
        xticks=[0, t[first], 1],
        xticklabels=["0", "$T_b$", "$t$"],
        yticks=[0, b],
        yticklabels=["0", "$b$"],
    )
    ax.legend(loc="upper left")

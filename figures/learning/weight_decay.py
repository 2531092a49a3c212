import numpy as np
from matplotlib.axes import Axes

from snippets.learning.weight_decay import adam, momentum


def paths(ax: Axes) -> None:
    """One weight over 150 steps of momentum and of Adam, each with a penalty and with a decay.

    Both penalised runs settle at 10/3, momentum with decay near 4.76, and AdamW near 2.
    """
    for penalty, decay, style in (0.5, 0, "-"), (0, 0.5, "--"):
        x, v, y, m, s = np.array([1.0, 0, 1, 0, 0])
        heavy, adaptive = [x], [y]
        for t in range(1, 151):
            x, v = momentum(x, v, x - 5 + penalty * x, 0.1, decay)
            y, m, s = adam(y, m, s, y - 5 + penalty * y, t, 0.1, decay)
            heavy.append(x)
            adaptive.append(y)
        ax.plot(heavy, style, color="C0", lw=1.3, label="momentum, decay" if decay else "momentum, penalty")
        ax.plot(adaptive, style, color="C1", lw=2.4, label="AdamW" if decay else "Adam, penalty")
    ax.set(xlabel="step", ylabel="weight $x$", ylim=(0.5, 8.5))
    ax.legend(loc="upper right", borderaxespad=0, labelspacing=0.3)

import numpy as np
from matplotlib.axes import Axes


def impurities(ax: Axes) -> None:
    """Gini is an arch, and the error rate a tent. The chord between two children lies below the arch."""
    p = np.linspace(0, 1, 101)
    ax.plot(p, 2 * p * (1 - p), color="C0")
    ax.plot(p, np.minimum(p, 1 - p), "--", color="C5")
    ax.plot([0, 0.4], [0, 0.48], "o-", color="C1", lw=1)
    ax.plot([0.2, 0.2], [0.24, 0.32], color="C2", lw=3)
    ax.text(0.06, 0.33, "gain", color="C2")
    ax.text(0.78, 0.38, "Gini", color="C0")
    ax.text(0.55, 0.17, "error rate", color="C5")
    ax.set(xlabel="share of class 1", ylabel="impurity")

import numpy as np
from matplotlib.axes import Axes

from snippets.reinforcement_learning.policy_gradients import clipped_objective


def clipping(ax: Axes) -> None:
    """For a good action the objective rises with the ratio until 1.2, then is flat.

    For a bad action it is flat up to 0.8, and then falls without limit.
    """
    ratios = np.linspace(0.4, 1.6, 13)
    ax.axvspan(0.8, 1.2, color="C5", alpha=0.12, lw=0)
    for A, style, label in (1, "-", "good action, $A = 1$"), (-1, "--", "bad action, $A = -1$"):
        ax.plot(ratios, [clipped_objective([np.log(x)], [0], [A], 0.2)[0] for x in ratios], style, label=label)
    ax.set(xlabel="new probability over old, $ρ$", ylabel="clipped objective", yticks=[-1, 0, 1])
    ax.legend(loc="center right")

import numpy as np
from matplotlib.axes import Axes

from snippets.probability.markov_chains import stationary
from workings.drawing import slider


@slider("a", [0.02, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1], start=0.1)
def forgetting(ax: Axes, a: float) -> None:
    """The probability of sun over eight days, from a sunny start and from a wet one.

    Both curves reach the stationary level within a few days. When sun usually turns to rain, they zigzag on the way.
    """
    M = np.array([[1 - a, a], [0.5, 0.5]])
    sun = np.array([np.linalg.matrix_power(M, t)[:, 0] for t in range(9)])
    ax.plot(sun[:, 0], "o-", label="from sun")
    ax.plot(sun[:, 1], "s--", label="from rain")
    ax.axhline(stationary(M)[0], color="C5", ls=":", lw=1.2, label="stationary")
    ax.set(xlabel="days, $t$", ylabel="probability of sun", ylim=(-0.04, 1.04))
    ax.legend(loc="lower right" if a < 0.5 else "upper right")

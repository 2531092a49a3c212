import numpy as np
from matplotlib.axes import Axes
from numpy.polynomial import Polynomial

from snippets.probability.generating_functions import chernoff, extinction, sum_pmf


def tail_bounds(ax: Axes) -> None:
    """On a log scale, the probability of a or more heads in 100 tosses falls ever faster.

    Chernoff's and Hoeffding's bounds follow it down, and Chebyshev's stays nearly level.
    """
    coin, a = [1 / 2, 1 / 2], np.arange(55, 86)
    ax.semilogy(a, 25 / (a - 50) ** 2, "-.", color="C5", label="Chebyshev")
    ax.semilogy(a, np.exp(-((a - 50) ** 2) / 50), "--", color="C1", label="Hoeffding")
    ax.semilogy(a, [chernoff(coin, 100, float(k)) for k in a], ":", color="C2", label="Chernoff")
    ax.semilogy(a, [sum_pmf(coin, 100)[k:].sum() for k in a], color="C0", label="exact")
    ax.set(xlabel="heads in 100 tosses, $a$", ylabel="probability of $a$ or more", position=(0.19, 0.16, 0.78, 0.79))
    ax.legend(loc="lower left")


def staircase(ax: Axes) -> None:
    """The amoeba's generating function meets the diagonal at 0.414 and at 1. A staircase from 0 climbs to the first."""
    p = [1 / 4] * 4
    G, s, q = Polynomial(p), np.linspace(0, 1, 100), extinction(p)
    steps = [0.0]
    for _ in range(10):
        steps.append(float(G(steps[-1])))
    corners = np.repeat(steps, 2)
    ax.plot(s, s, color="C5", lw=1)
    ax.plot(s, G(s), color="C0", label="$G(s)$")
    ax.plot(corners[:-1], corners[1:], color="C1", lw=1.5, label="extinct by each generation")
    ax.plot([q, 1], [q, 1], "o", color="C0")
    ax.set(xlabel="$s$", xlim=(-0.02, 1.02), ylim=(0, 1.03))
    ax.set_xticks([0, q, 1], ["0", r"$\sqrt{2} - 1$", "1"])
    ax.legend(loc="upper left")

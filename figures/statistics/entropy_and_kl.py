import numpy as np
from matplotlib.axes import Axes

from snippets.statistics.entropy_and_kl import kl
from workings.drawing import slider


@slider("heads under p", [k / 10 for k in range(3, 8)], start=0.5)
def both_ways(ax: Axes, heads: float) -> None:
    """Two bowl-shaped curves touch zero where the second coin matches the first.

    Towards either edge the divergence from p to q rises without limit, while that from q to p stays finite.
    """
    p = [heads, 1 - heads]
    grid = np.linspace(1e-4, 1 - 1e-4, 150)
    ax.plot(grid, [kl(p, [x, 1 - x]) for x in grid], label="KL(p ‖ q)")
    ax.plot(grid, [kl([x, 1 - x], p) for x in grid], "--", label="KL(q ‖ p)")
    ax.set(xlabel="probability of heads under q", ylabel="nats", xlim=(0, 1), ylim=(0, 1.5))
    ax.legend(loc="upper center")

import numpy as np
from matplotlib.axes import Axes

from snippets.puzzles.invariants import start


def fuel_level(ax: Axes) -> None:
    """A saw-toothed fuel level over two laps of four stations. It is lowest, at −3, on reaching the fourth.

    The lap that starts there never goes below that level.
    """
    fuel, cost = [1, 5, 2, 4], [3, 2, 6, 1]
    road = np.cumsum([0, *np.column_stack([np.zeros(8), cost * 2]).flat])
    level = np.cumsum([0, *np.column_stack([fuel * 2, np.negative(cost * 2)]).flat])
    s = 2 * start(fuel, cost)
    ax.axhline(level[s], color="C5", lw=1, ls=":")
    ax.plot(road, level, color="C5", lw=1)
    ax.plot(road[s : s + 9], level[s : s + 9], color="C0", lw=2.5)
    ax.plot(road[s], level[s], "o", color="C0")
    ax.annotate("start here", (road[s], level[s]), (0, -15), textcoords="offset points", ha="center")
    ax.set(xlabel="station", ylabel="fuel, if debt were allowed", ylim=(-4.2, 3.5))
    ax.set_xticks(road[::2], [*"ABCDABCDA"])

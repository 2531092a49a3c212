from matplotlib.axes import Axes

from snippets.puzzles.coin_patterns import beats


def cycle(ax: Axes) -> None:
    """Four patterns in a loop of arrows.

    THH beats HHT with probability 3/4, HHT beats HTT with 2/3, HTT beats TTH with 3/4, and TTH beats THH with 2/3.
    """
    corners = [("THH", 0, 1), ("HHT", 1, 1), ("HTT", 1, 0), ("TTH", 0, 0)]
    for (winner, x, y), (loser, u, v) in zip(corners, corners[1:] + corners[:1], strict=True):
        ax.text(x, y, winner, ha="center", va="center", size=16)
        gap = 28 if y == v else 16
        arrow = {"arrowstyle": "-|>", "color": "C0", "lw": 2, "shrinkA": gap, "shrinkB": gap}
        ax.annotate("", (u, v), (x, y), arrowprops=arrow)
        label = (x + u) / 2 + 0.1 * (y - v), (y + v) / 2 + 0.1 * (u - x)
        ax.text(*label, str(beats(winner, loser)), ha="center", va="center", size=13)
    ax.set(xlim=(-0.3, 1.3), ylim=(-0.2, 1.2), position=(0.05, 0.03, 0.9, 0.94))
    ax.set_axis_off()

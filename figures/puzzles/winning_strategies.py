from matplotlib.axes import Axes

from snippets.puzzles.winning_strategies import drops


def two_eggs(ax: Axes) -> None:
    """Bars for the first egg's drops, from floors 14, 27, 39 and so on to 100. The bars get shorter."""
    floor, total = 0, drops(100, 2)
    for drop in range(1, total + 1):
        rise = min(total + 1 - drop, 100 - floor)
        if rise:
            ax.bar(drop, rise, bottom=floor, color="C0", alpha=0.6)
            floor += rise
            ax.text(drop, floor + 1.5, str(floor), ha="center", size=10)
    ax.set(xlabel="drop of the first egg", ylabel="floor", ylim=(0, 110), xticks=range(1, 13))

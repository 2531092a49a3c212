from matplotlib.axes import Axes

from snippets.contributing.example import odd_sum


def staircase(ax: Axes) -> None:
    """Bars of height 1, 4, 9, 16 and 25, each taller than the last by the next odd number."""
    terms = range(1, 6)
    ax.bar_label(ax.bar(terms, [odd_sum(n) for n in terms]))
    ax.set(xlabel="odd numbers added", ylabel="sum")

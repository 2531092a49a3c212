from matplotlib.axes import Axes

from snippets.puzzles.coupon_collector import cdf, mean


def rolls_needed(ax: Axes) -> None:
    """The probability that the sixth face arrives on each roll rises from roll 6 to a peak at 11, then falls slowly.

    The mean, 14.7, lies well to the right of the peak.
    """
    rolls = range(6, 41)
    ax.bar(rolls, [cdf(t, 6) - cdf(t - 1, 6) for t in rolls])
    ax.axvline(mean(6), color="C1", ls="--")
    ax.annotate("mean", (mean(6), 0.085), (6, 0), textcoords="offset points")
    ax.set(xlabel="rolls to see all six faces", ylabel="probability", xlim=(0, 41), ylim=(0, 0.095))

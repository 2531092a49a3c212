from matplotlib.axes import Axes

from snippets.probability.geometric import pmf
from workings.drawing import slider


@slider("p", [k / 20 for k in range(2, 13)], start=0.2)
def masses(ax: Axes, p: float) -> None:
    """Bars that fall by the same factor at each trial. The first is always the tallest, and the mean lies at 1/p."""
    trials = range(1, 21)
    ax.bar(trials, pmf(trials, p))
    ax.axvline(1 / p, color="C1", ls="--", lw=1.5, label="mean")
    ax.set(xlabel="trial of the first success", ylabel="chance", xlim=(0.3, 20.7), ylim=(0, 0.62))
    ax.set_xticks([1, 5, 10, 15, 20])
    ax.legend(loc="upper right")

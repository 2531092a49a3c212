from matplotlib.axes import Axes

from snippets.probability.binomial import pmf
from workings.drawing import slider


@slider("p", [0.05, *(k / 10 for k in range(1, 10)), 0.95], start=0.3)
def masses(ax: Axes, p: float) -> None:
    """The chances of 0 to 20 successes in 20 trials form a hump around 20p.

    It is symmetric and widest when p is one half, and narrow and lopsided near either end.
    """
    ax.bar(range(21), pmf(range(21), 20, p))
    ax.axvline(20 * p, color="C1", ls="--", lw=1.5, label="mean")
    ax.set(xlabel="successes in 20 trials", ylabel="chance", xlim=(-0.7, 20.7), ylim=(0, 0.4), xticks=range(0, 21, 5))
    ax.set_yticks([0, 0.1, 0.2, 0.3, 0.4])
    ax.legend(loc="upper right" if p <= 0.5 else "upper left")

from matplotlib.axes import Axes

from snippets.probability.bernoulli import pmf
from workings.drawing import slider


@slider("p", [k / 10 for k in range(1, 10)], start=0.3)
def balance(ax: Axes, p: float) -> None:
    """Two bars, of height 1 − p at 0 and p at 1, balance on a pivot at p.

    A line of one standard deviation either side of the mean is longest when p is one half.
    """
    ax.bar([0, 1], pmf([0, 1], p), width=0.12)
    ax.errorbar(p, 1.05, xerr=(p * (1 - p)) ** 0.5, fmt="o", color="C1", capsize=4)
    ax.annotate("mean ± deviation", (p, 1.05), (0, 8), textcoords="offset points", ha="center", color="C1")
    ax.plot([p, p], [0, 1.05], ":", color="C1", lw=1)
    ax.plot(p, 0.025, "^", color="C1", ms=9)
    ax.set(xlabel="value $k$", ylabel="chance", xlim=(-0.35, 1.35), ylim=(0, 1.2), xticks=[0, 1], yticks=[0, 0.5, 1])

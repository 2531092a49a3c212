from matplotlib.axes import Axes

from snippets.probability import binomial, poisson
from workings.drawing import slider


@slider("λ", [0.5, *range(1, 11)], start=3)
def against_binomial(ax: Axes, lam: float) -> None:
    """Poisson chances as bars, with those of a 20-trial binomial of the same mean as dots.

    They nearly coincide for a small mean. For a large one the binomial is taller and narrower.
    """
    counts = range(21)
    ax.bar(counts, poisson.pmf(counts, lam), label="Poisson(λ)")
    ax.plot(counts, binomial.pmf(counts, 20, lam / 20), "o", color="C1", ms=4, label="Bin(20, λ/20)")
    ax.set(xlabel="count $k$", ylabel="chance", xlim=(-0.7, 20.7), ylim=(0, 0.63), xticks=range(0, 21, 5))
    ax.legend(loc="upper right")

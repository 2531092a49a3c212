import numpy as np
from matplotlib.axes import Axes

from snippets.statistics.confidence_intervals import t_interval
from snippets.statistics.wilson_interval import coverage, wald, wilson
from workings.drawing import slider


def many_samples(ax: Axes) -> None:
    """Forty intervals of differing positions and lengths stand side by side. Nearly all cross the true mean."""
    low, high = t_interval(np.random.default_rng(3).normal(size=(40, 8)))
    samples, covers = np.arange(1, 41), (low <= 0) & (high >= 0)
    ax.axhline(0, color="C5", lw=1)
    ax.vlines(samples[covers], low[covers], high[covers], color="C0", label="covers")
    ax.vlines(samples[~covers], low[~covers], high[~covers], color="C1", ls=(0, (1, 0.6)), lw=3, label="misses")
    ax.set(xlabel="sample of eight values", ylabel="interval, less the true mean", ylim=(-2.2, 2.8))
    ax.legend(loc="upper center", ncols=2)


@slider("trials", [10, 20, 40, 80], start=20)
def coverage_of_a_proportion(ax: Axes, n: int) -> None:
    """Two saw-toothed curves of coverage against the true probability.

    Wilson's stays near 0.95. Wald's is lower nearly everywhere, and plunges as the probability nears 0 or 1.
    """
    probabilities = np.linspace(0.002, 0.998, 250)
    ax.axhline(0.95, color="C5", ls=":", lw=1)
    ax.plot(probabilities, [coverage(wilson, n, p) for p in probabilities], lw=1.5, label="Wilson")
    ax.plot(probabilities, [coverage(wald, n, p) for p in probabilities], "--", lw=1.2, label="Wald")
    ax.set(
        xlabel="true probability, $p$", ylabel="coverage", xlim=(0, 1), ylim=(0.6, 1), yticks=[0.6, 0.7, 0.8, 0.9, 1]
    )
    ax.legend(loc="lower center")

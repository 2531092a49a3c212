import numpy as np
from matplotlib.axes import Axes

from snippets.statistics.maximum_likelihood import bernoulli_mle
from workings.drawing import slider


@slider("tosses", [10, 20, 30, 50, 100, 200, 500, 1000], start=10)
def sharpening(ax: Axes, n: int) -> None:
    """The likelihood of a coin's probability of heads: one peak, at 0.7, which narrows as the tosses grow."""
    k = 7 * n // 10
    best = bernoulli_mle([1] * k + [0] * (n - k))
    p = np.linspace(0.0025, 0.9975, 399)
    ax.plot(p, np.exp(k * np.log(p / best) + (n - k) * np.log((1 - p) / (1 - best))))
    ax.vlines(best, 0, 1, color="C1", ls="--", lw=1.5)
    ax.set(xlabel="probability of heads $p$", ylabel="relative likelihood", xlim=(0, 1), ylim=(0, 1.05))
    ax.set_xticks([0, 0.5, best, 1])

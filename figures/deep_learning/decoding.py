import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.decoding import distribution
from workings.drawing import slider


@slider("T", [0.25, 0.5, 1, 2, 4], start=1)
def nucleus(ax: Axes, temperature: float) -> None:
    """Bars of the probabilities of ten tokens, with those that top-p sampling keeps at 0.9 filled in.

    At a low temperature only the first token is kept. A high one spreads the probability, and nine are kept.
    """
    ranks = np.arange(1, 11)
    z = -1.7 * np.log(ranks)
    p, kept = distribution(z, temperature), distribution(z, temperature, top_p=0.9) > 0
    ax.bar(ranks[kept], p[kept], label="kept by top-p at 0.9")
    ax.bar(ranks[~kept], p[~kept], fill=False, edgecolor="C1", label="cut")
    ax.set(xlabel="token, by rank", ylabel="probability", xticks=ranks, ylim=(0, 1))
    ax.legend()

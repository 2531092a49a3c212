import numpy as np
from matplotlib.axes import Axes
from scipy.stats import norm

from snippets.statistics.multiple_testing import benjamini_hochberg


def thresholds(ax: Axes) -> None:
    """Sorted p-values curve upwards. A few lie under Bonferroni's flat line, and more under a rising line."""
    z = np.random.default_rng(1).normal(size=100) + 3 * (np.arange(100) < 20)
    p, rank = np.sort(2 * norm.sf(np.abs(z))), np.arange(1, 101)
    found = benjamini_hochberg(p) <= 0.05
    ax.plot(rank[found], p[found], "o", ms=4, color="C0", label="discoveries")
    ax.plot(rank[~found], p[~found], "x", ms=5, color="C5")
    ax.plot(rank, 0.05 * rank / 100, color="C1", label="Benjamini–Hochberg")
    ax.axhline(0.05 / 100, color="C2", ls="--", label="Bonferroni")
    ax.set(
        xlabel="rank among 100 tests", ylabel="p-value", xlim=(0, 22), ylim=(-0.001, 0.025), xticks=[1, 5, 10, 15, 20]
    )
    ax.legend(loc="upper left")

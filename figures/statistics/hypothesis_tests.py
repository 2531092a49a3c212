import numpy as np
from matplotlib.axes import Axes
from scipy.stats import norm

from workings.drawing import slider


@slider("n", [4, 16, 32, 64], start=32)
def power(ax: Axes, n: int) -> None:
    """Two bell curves. The null's has thin tails beyond 1.96, and the other, to its right, has far more there."""
    z = np.linspace(-4, 7.5, 800)
    rejects = list(np.abs(z) > 1.96)
    for mean, colour, style, label in (0, "C0", "--", "no effect"), (0.5 * n**0.5, "C1", "-", r"effect of $\sigma/2$"):
        ax.plot(z, norm.pdf(z, mean), style, color=colour, label=label)
        ax.fill_between(z, norm.pdf(z, mean), where=rejects, color=colour, alpha=0.35, lw=0)
    ax.set(xlabel="$Z$", ylabel="density", xlim=(-4, 7.5), ylim=(0, 0.52), xticks=[-1.96, 0, 1.96, 4, 6])
    ax.legend(loc="upper center", ncols=2)

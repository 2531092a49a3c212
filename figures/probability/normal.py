import numpy as np
from matplotlib.axes import Axes

from snippets.probability.normal import cdf, pdf
from workings.drawing import slider


@slider("σ", [k / 4 for k in range(2, 9)], start=1)
def bell(ax: Axes, sigma: float) -> None:
    """A bell curve centred at zero, with the bands within one and two standard deviations shaded.

    A larger σ makes it wider and lower, and the bands keep their areas of 68 and 95 per cent.
    """
    grid = np.linspace(-5, 5, 201)
    ax.plot(grid, pdf(grid, 0, sigma))
    for k, colour in (1, "C0"), (2, "C1"):
        band = np.linspace(-k * sigma, k * sigma, 61)
        label = f"within {k}σ: {cdf(k) - cdf(-k):.0%}"
        heights = pdf(band, 0, sigma)
        ax.fill_between(band, heights, color=colour, alpha=0.5 / k**1.5, lw=0, label=label, zorder=-k)
    ax.set(xlabel="$x - μ$", ylabel="density", xlim=(-5, 5), ylim=(0, 0.82))
    ax.legend(loc="upper right", handlelength=1)

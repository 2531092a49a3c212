import numpy as np
from matplotlib.axes import Axes

from snippets.probability import normal, pareto
from snippets.probability.central_limit_theorem import law_of_sum
from snippets.probability.expectation_and_variance import mean, variance
from workings.drawing import slider


@slider("n", [1, 2, 3, 4, 6, 8, 12, 20, 40], start=4)
def loaded_die(ax: Axes, n: int) -> None:
    """The distribution of the standardised sum of n rolls of a die loaded towards 1 and 6, under the normal curve.

    It is jagged and lopsided for a few rolls, and follows the bell closely by twenty.
    """
    faces, p = np.arange(7), np.array([0, 0.4, 0.2, 0.1, 0.05, 0.05, 0.2])
    law, spread = law_of_sum(p, n), np.sqrt(n * variance(faces, p))
    edges = (np.arange(law.size + 1) - 0.5 - n * mean(faces, p)) / spread
    ax.stairs(law * spread, edges, fill=True, alpha=0.6, label="exact")
    grid = np.linspace(-4, 4, 121)
    ax.plot(grid, normal.pdf(grid), color="C1", label="normal")
    ax.set(xlabel="standardised sum", ylabel="density", xlim=(-4, 4), ylim=(0, 0.8))
    ax.legend(loc="upper right")


def running_means(ax: Axes) -> None:
    """Running averages of 100,000 Pareto draws, on logarithmic axes.

    With α = 3 the average soon lies flat; with 1.5 it settles slowly, with jumps; with 0.8 it keeps jumping upwards.
    """
    rng = np.random.default_rng(0)
    n = np.unique(np.geomspace(1, 100_000, 300).astype(int))
    for alpha, style in (0.8, "-"), (1.5, "--"), (3, ":"):
        totals = pareto.sample(1, alpha, 100_000, rng).cumsum()
        ax.loglog(n, totals[n - 1] / n, style, lw=1.6, label=f"α = {alpha}")
    ax.set(xlabel="draws $n$", ylabel="average so far", xlim=(1, 100_000))
    ax.minorticks_off()
    ax.legend(loc="upper left")

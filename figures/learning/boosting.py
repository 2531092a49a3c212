import numpy as np
from matplotlib.axes import Axes

from snippets.learning.boosting import fit, predict
from workings.drawing import slider


@slider("rounds", [1, 2, 5, 10, 20, 100, 300], start=10)
def rounds(ax: Axes, count: int) -> None:
    """A sum of small trees on a noisy sine curve. It starts flat, finds the curve, then chases the noise."""
    rng = np.random.default_rng(0)
    x, grid = rng.uniform(0, 6, 40), np.linspace(0, 6, 300)
    y = np.sin(x) + rng.normal(0, 0.3, 40)
    ax.plot(grid, np.sin(grid), ":", color="C5", lw=1.5)
    ax.plot(x, y, "o", color="C1", ms=4)
    ax.plot(grid, predict(fit(x[:, None], y, count, nu=0.2, depth=2), grid[:, None]), color="C0")
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(0, 6), ylim=(-1.8, 1.8))

from functools import partial

import numpy as np
from matplotlib.axes import Axes

from snippets.learning.kernels import fit, gaussian, predict, variance
from workings.drawing import slider


@slider("length scale", [0.2, 0.5, 1, 2, 4], start=1)
def process(ax: Axes, ell: float) -> None:
    """A Gaussian process's mean through five points. Its band is narrow at the points and wide away from them."""
    x, y, grid = np.array([0, 1, 1.5, 3, 4]), [0.5, 1.5, 1, -1, -0.5], np.linspace(-2, 8, 160)
    model = fit(partial(gaussian, ell=ell), x[:, None], y, 0.02)
    mean, sd = predict(model, grid[:, None]), variance(model, grid[:, None]) ** 0.5
    ax.fill_between(grid, mean - 2 * sd, mean + 2 * sd, color="C0", alpha=0.15, lw=0)
    ax.plot(grid, mean, color="C0")
    ax.plot(x, y, "o", color="C1")
    ax.set(xlabel="$x$", ylabel="$f(x)$", xlim=(-2, 8), ylim=(-3, 3))

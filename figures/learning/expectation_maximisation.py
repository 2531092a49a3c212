import numpy as np
from matplotlib.axes import Axes

from workings.drawing import slider


@slider("step", range(5), start=0)
def bound(ax: Axes, count: int) -> None:
    """The log-likelihood, and a parabola that touches it from below at the current mean. The parabola's top is next."""
    x, grid = np.array([-2.5, -0.5, 1, 2]), np.linspace(-0.5, 3, 120)
    means = [0.2]
    for _ in range(count + 1):
        means.append(np.mean(x * np.tanh(means[-1] * x)))
    r = 1 / (1 + np.exp(-2 * means[-2] * x))
    mu = np.r_[grid, means[-2:]][:, None]
    up, down = (-((x - sign * mu) ** 2) / 2 - np.log(8 * np.pi) / 2 for sign in (1, -1))
    elbo = (r * (up - np.log(r)) + (1 - r) * (down - np.log1p(-r))).sum(axis=1)
    ax.plot(grid, np.logaddexp(up, down).sum(axis=1)[:-2], label="log-likelihood")
    ax.plot(grid, elbo[:-2], "--", label="lower bound")
    ax.plot(means[-2], elbo[-2], "o", color="C0", ms=7)
    ax.plot(means[-1], elbo[-1], "D", color="C1", ms=6)
    ax.legend(loc="upper left", ncols=2)
    ax.set(xlabel=r"$\mu$", xlim=(-0.5, 3), ylim=(-11, -6.5), yticks=[-11, -10, -9, -8, -7])

import numpy as np
from matplotlib.axes import Axes

from snippets.probability.multivariate_normal import conditional, factor, sample
from workings.drawing import slider


@slider("ρ", [-0.95, -0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8, 0.95], start=0.6)
def cloud(ax: Axes, rho: float) -> None:
    """A cloud of draws inside two elliptical contours, which narrow as the correlation grows.

    The line of conditional means passes through the leftmost and rightmost points of each ellipse.
    """
    mu, Sigma = [0, 0], [[1, rho], [rho, 1]]
    ax.plot(*sample(mu, Sigma, 150, np.random.default_rng(1)).T, ".", color="C5", ms=3, alpha=0.6)
    turn = np.linspace(0, 2 * np.pi, 80)
    ring = factor(mu, Sigma)[1] @ [np.cos(turn), np.sin(turn)]
    ax.plot(*ring, *(2 * ring), color="C0", lw=1.5)
    means = [conditional([x], mu, Sigma)[0][0] for x in (-3, 3)]
    ax.plot([-3, 3], means, "--", color="C1")
    ax.text(3.15, means[1], "mean of $Y$\ngiven $x$", color="C1", va="center", size=10)
    ax.set(aspect="equal", xlabel="$x$", ylabel="$y$", xlim=(-3.5, 5.7), ylim=(-3.5, 3.5), xticks=[-2, 0, 2])

import numpy as np
from matplotlib.axes import Axes

from snippets.regression.bias_variance import bias_variance
from snippets.regression.least_squares import least_squares
from workings.drawing import slider

x = np.linspace(-1, 1, 20)
f, sigma = np.sin(np.pi * x), 0.3


@slider("degree", [0, 1, 3, 5, 7, 9, 11, 13], start=1)
def refits(ax: Axes, degree: int) -> None:
    """A sine wave and twelve polynomials, each fitted to its own noisy sample.

    Straight lines bunch together far from the wave. Polynomials of high degree wander widely around it.
    """
    rng = np.random.default_rng(0)
    grid = np.linspace(-1, 1, 75)
    for sample in range(12):
        w = least_squares(np.vander(x, degree + 1), f + rng.normal(0, sigma, x.size))
        ax.plot(grid, np.polyval(w, grid), color="C0", lw=1, alpha=0.5, label=None if sample else "fits")
    ax.plot(grid, np.sin(np.pi * grid), "--", color="C1", label="truth")
    ax.set(xlabel="$x$", ylabel="$y$", ylim=(-1.8, 1.8), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    ax.legend(loc="upper center", ncols=2, borderaxespad=0)


def parts(ax: Axes) -> None:
    """Expected errors against the degree of the polynomial.

    Squared bias falls to nearly zero by degree 3, and variance rises in a straight line. The error on new targets is
    least at degree 3, while the training error keeps falling.
    """
    degrees = range(1, 14)
    bias, variance = np.transpose([bias_variance(np.vander(x, degree + 1), f, sigma) for degree in degrees])
    ax.plot(degrees, sigma**2 + bias + variance, "o-", label="new targets")
    ax.plot(degrees, sigma**2 + bias - variance, "s-", lw=1.2, ms=3.5, label="training")
    ax.plot(degrees, bias, "--", label="squared bias")
    ax.plot(degrees, variance, "-.", label="variance")
    ax.axhline(sigma**2, color="C5", ls=":", lw=1.2, label="noise")
    ax.set(xlabel="degree", ylabel="mean squared error", xticks=degrees[::2], yticks=[0, 0.1, 0.2, 0.3])
    ax.legend(loc="upper right", borderaxespad=0)

import numpy as np
from matplotlib.axes import Axes
from scipy.stats import norm

from workings.drawing import slider


@slider("t", [5, 10, 15, 20, 30, 50, 100], start=15)
def noising(ax: Axes, t: int) -> None:
    """The density of the noisy data at one step, with arrows for its score, beside a standard normal density.

    Early on there are sharp peaks near -1 and 1, and the arrows point to them. By step 100 the densities coincide.
    """
    kept = np.prod(1 - np.linspace(0.001, 0.2, 100)[:t])
    x = np.linspace(-3, 3, 601)
    q = 0.8 * norm.pdf(x, kept**0.5, (1 - kept) ** 0.5) + 0.2 * norm.pdf(x, -(kept**0.5), (1 - kept) ** 0.5)
    ax.plot(x, q, label="density of $x_t$")
    ax.plot(x, norm.pdf(x), ":", color="C5", label="standard normal")
    uphill = np.gradient(np.log(q))[25::50] > 0
    for marker, places in (">", x[25::50][uphill]), ("<", x[25::50][~uphill]):
        ax.plot(
            places, np.full(len(places), -0.1), marker, color="C1", label="sign of the score" if marker == ">" else None
        )
    ax.set(xlabel="$x_t$", ylabel="density", ylim=(-0.2, 2.2))
    ax.legend(loc="upper left")

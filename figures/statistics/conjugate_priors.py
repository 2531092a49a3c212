import numpy as np
from matplotlib.axes import Axes
from scipy.stats import beta

from snippets.statistics.conjugate_priors import beta_update
from workings.drawing import slider


@slider("tosses", [10, 30, 100], start=10)
def update(ax: Axes, n: int) -> None:
    """The posterior peaks between the prior, at one half, and the likelihood, at 0.8. More tosses move it right."""
    p, k = np.linspace(0, 1, 400), 4 * n // 5
    ax.plot(p, beta.pdf(p, 10, 10), ":", label="prior")
    ax.plot(p, beta.pdf(p, *beta_update(1, 1, k, n)), "--", label="likelihood, scaled")
    ax.plot(p, beta.pdf(p, *beta_update(10, 10, k, n)), label="posterior")
    ax.set(xlabel="probability of heads, $p$", ylabel="density", xlim=(0, 1), ylim=(0, 11))
    ax.legend(loc="upper left")

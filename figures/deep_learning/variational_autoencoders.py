import numpy as np
from matplotlib.axes import Axes
from scipy.optimize import minimize
from scipy.stats import norm


def two_fits(ax: Axes) -> None:
    """A density with two separate peaks, and two normal densities fitted to it.

    The fit by forward KL is wide and covers both peaks. The fit by reverse KL is narrow and sits on one peak.
    """
    z = np.linspace(-7, 7, 500)
    p = (norm.pdf(z, -2, 0.6) + norm.pdf(z, 2, 0.6)) / 2
    ax.fill_between(z, p, color="C5", alpha=0.3, lw=0, label="target $p$")
    forward = minimize(lambda a: -p @ norm.logpdf(z, a[0], np.exp(a[1])), [1, 0]).x
    reverse = minimize(
        lambda a: norm.pdf(z, a[0], np.exp(a[1])) @ (norm.logpdf(z, a[0], np.exp(a[1])) - np.log(p)),
        [2, 0],
        method="Nelder-Mead",
    ).x
    for label, (mu, log_sigma), style in ("forward KL", forward, "--"), ("reverse KL", reverse, "-"):
        ax.plot(z, norm.pdf(z, mu, np.exp(log_sigma)), style, label=label)
    ax.set(xlabel="$z$", ylabel="density", xlim=(-6, 6))
    ax.legend(loc="upper left")

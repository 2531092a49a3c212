import numpy as np
from matplotlib.axes import Axes


def errors(ax: Axes) -> None:
    """On logarithmic axes, the errors of plain sampling and of a control variate fall along two parallel lines."""
    u = np.random.default_rng(0).random((100, 10_000))
    n = np.geomspace(10, 10_000, 13).astype(int)
    for y, style, label in (np.exp(u), "o-", "plain"), (np.exp(u) - 1.69 * (u - 0.5), "s--", "control variate"):
        error = y.cumsum(axis=1)[:, n - 1] / n - (np.e - 1)
        ax.loglog(n, np.sqrt(np.mean(error**2, axis=0)), style, ms=4, label=label)
    ax.set(xlabel="draws, $n$", ylabel="root mean squared error")
    ax.legend()

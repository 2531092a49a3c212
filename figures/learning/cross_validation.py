import numpy as np
from matplotlib.axes import Axes


def three_errors(ax: Axes) -> None:
    """Three errors of least squares on 20 rows, as features are added.

    Training error falls in a line, in-sample error rises in a line, and out-of-sample error curves up far above it.
    """
    n, p = 20, np.arange(16)
    ax.plot(p, 1 + p / (n - p - 1), color="C1", label="out-of-sample")
    ax.plot(p, 1 + p / n, "--", color="C0", label="in-sample")
    ax.plot(p, 1 - p / n, ":", color="C2", label="training")
    ax.legend(loc="upper left")
    ax.set(xlabel="features $p$", ylabel=r"expected error / $\sigma^2$", ylim=(0, 4), xticks=[0, 5, 10, 15])

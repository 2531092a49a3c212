import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.attention import attention


def saturation(ax: Axes) -> None:
    """The largest of 16 attention weights, on average, against the width of the random queries and keys.

    Unscaled, it climbs towards 1 as the width grows. Divided by the square root of the width, it stays near a quarter.
    """
    rng, widths = np.random.default_rng(0), 2 ** np.arange(1, 10)
    for label, power, style in ("not scaled", 0.5, "s--"), (r"divided by $\sqrt{d}$", 0, "o-"):
        draws = (rng.normal(size=(2, 40, 16, d)) for d in widths)
        largest = [attention(Q * Q.shape[-1] ** power, K, K)[1].max(axis=-1).mean() for Q, K in draws]
        ax.semilogx(widths, largest, style, label=label)
    ax.set_xticks(widths[::2], map(str, widths[::2]))
    ax.minorticks_off()
    ax.set(xlabel="width $d$", ylabel="largest weight", ylim=(0, 1))
    ax.legend(loc="center right")

import numpy as np
from matplotlib.axes import Axes

from snippets.probability.order_statistics import pdf


def five_uniforms(ax: Axes) -> None:
    """The densities of five sorted uniforms. The least piles up at 0, the greatest at 1, with three humps between."""
    u = np.linspace(0, 1, 200)
    for k in range(1, 6):
        peak = (k - 1) / 4
        ax.plot(u, pdf(u, k, 5), color=f"C{k - 1}")
        ax.text(0.1 + 0.8 * peak, min(float(pdf(peak, k, 5)) + 0.2, 4.4), f"$k = {k}$", color=f"C{k - 1}", ha="center")
    ax.set(xlabel="$u$, with the five means marked", ylabel="density", xlim=(0, 1), ylim=(0, 5))
    ax.set_xticks(np.arange(7) / 6, ["0", *(f"{k}/6" for k in range(1, 6)), "1"])

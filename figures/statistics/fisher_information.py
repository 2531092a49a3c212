import numpy as np
from matplotlib.axes import Axes

from workings.drawing import slider


@slider("tosses", [10, 40, 160], start=10)
def curvature(ax: Axes, n: int) -> None:
    """A log-likelihood peaks at 0.7, and a parabola hugs it there. With more tosses both narrow, and merge."""
    p = np.linspace(0.01, 0.99, 400)
    ax.plot(p, n * (0.7 * np.log(p / 0.7) + 0.3 * np.log((1 - p) / 0.3)), label="log-likelihood")
    ax.plot(p, -n / (0.7 * 0.3) * (p - 0.7) ** 2 / 2, "--", label="parabola")
    ax.errorbar(0.7, -0.5, xerr=np.sqrt(0.7 * 0.3 / n), color="C2", capsize=3, label="± one standard error")
    ax.set(xlabel="probability of heads, $p$", ylabel="fall from the maximum", xlim=(0, 1), ylim=(-4, 1))
    ax.legend(loc="upper left")

import numpy as np
from matplotlib.axes import Axes

from snippets.probability.correlation_matrices import correlation_range
from workings.drawing import slider


@slider("a", [-1, -0.95, -0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8, 0.95, 1], start=0.6)
def allowed(ax: Axes, a: float) -> None:
    """The possible values of the other two correlations fill an ellipse, which is a diagonal when a is 1 or -1.

    A vertical bar marks the range of c when b is 0.8.
    """
    b = np.cos(np.linspace(0, np.pi, 80))
    low, high = np.array([correlation_range(a, value) for value in b]).T
    ax.axhline(0, color="C5", lw=0.8)
    ax.fill_between(b, low, high, color="C0", alpha=0.15, lw=0)
    ax.plot(b, low, b, high, color="C0", lw=1.5)
    ends = correlation_range(a, 0.8)
    ax.plot([0.8, 0.8], ends, "o-", color="C1")
    ax.text(1.15, 0.35, "at $b = 0.8$:\n" + "from {:z.2f}\nto {:z.2f}".format(*ends).replace("-", "−"), color="C1")
    ax.set(aspect="equal", xlim=(-1.1, 2.1), ylim=(-1.1, 1.1), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    ax.set(xlabel="$b$ = corr($X$, $Z$)", ylabel="$c$ = corr($Y$, $Z$)")

import numpy as np
from matplotlib.axes import Axes

from snippets.learning.gradient_descent import descend, tune
from workings.drawing import slider


@slider("γ", [k / 50 for k in range(1, 13)], start=0.2)
def valley(ax: Axes, gamma: float) -> None:
    """Paths of gradient descent and of momentum across the elliptical contours of a narrow valley.

    As the step grows, plain descent goes from crawling to zigzagging to diverging.
    """
    curvatures = np.array([1, 9])
    angles = np.linspace(0, 2 * np.pi, 80)
    for size in np.sqrt(90) * np.array([0.25, 0.5, 0.75, 1]):
        ax.plot(size * np.cos(angles), size * np.sin(angles) / 3, color="C5", lw=0.6)
    plain = descend(lambda x: curvatures * x, [9, 1], 12, gamma)
    heavy = descend(lambda x: curvatures * x, [9, 1], 12, *tune(1, 9))
    ax.plot(*heavy.T, "s--", color="C1", lw=1, ms=3, label="momentum")
    ax.plot(*plain.T, "o-", color="C0", lw=1.5, ms=4, label="plain")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-2, 10), ylim=(-3.4, 3.4), aspect="equal")
    ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)

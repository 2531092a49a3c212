import numpy as np
from matplotlib.axes import Axes

from snippets.regression.logistic_regression import fit, sigmoid
from workings.drawing import slider


@slider("stray x", [0.51, 0.55, 0.7, 1, 1.5, 2, 2.5, 3], start=2)
def separating(ax: Axes, position: float) -> None:
    """Points labelled 0 on the left and 1 on the right, with one 0 among the 1s, and the fitted S-shaped curve.

    The curve steepens as that point moves back towards its own class.
    """
    x = np.array([-3, -2.2, -1.5, -0.8, 0, position, 0.5, 1.2, 1.8, 2.4, 3])
    y = np.repeat([0, 1], [6, 5])
    intercept, slope = fit(np.c_[np.ones_like(x), x], y)
    grid = np.linspace(-3.3, 3.3, 265)
    ax.plot(grid, sigmoid(intercept + slope * grid))
    ax.plot(np.delete(x, 5), np.delete(y, 5), "o", color="C5")
    ax.plot(position, 0, "D", color="C1", ms=7)
    ax.text(-3.1, 0.85, f"weight {slope:.1f}", color="C0")
    ax.set(xlabel="$x$", ylabel="chance of a 1", xlim=(-3.3, 3.3), ylim=(-0.06, 1.06), yticks=[0, 0.5, 1])

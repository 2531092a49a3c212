import numpy as np
from matplotlib.axes import Axes

from snippets.regression.simple_linear_regression import fit
from workings.drawing import slider

x, y = np.array([1, 2, 3, 4]), np.array([2, 3, 5, 4])
best = round(fit(x, y)[1], 1)


@slider("slope", [k / 5 for k in range(9)], start=best)
def residuals(ax: Axes, slope: float) -> None:
    """Four points and a line through their point of means, with a square drawn on each vertical residual.

    The squares have the least total area when the slope is 0.8.
    """
    intercept = y.mean() - slope * x.mean()
    fitted = intercept + slope * x
    for left, low, high in zip(x, fitted, y, strict=True):
        right = left - (high - low)
        ax.fill([left, right, right, left], [low, low, high, high], color="C1", alpha=0.25, lw=0)
    ax.vlines(x, fitted, y, color="C1", lw=1.5)
    ax.axline((0, intercept), slope=slope, color="C0")
    ax.plot(x, y, "o", color="C5")
    ax.plot(x.mean(), y.mean(), "x", color="C0", ms=10, mew=2)
    ax.text(6.9, 1.1, f"mean area {np.mean((y - fitted) ** 2):.2f}", color="C1", ha="right")
    ax.set(xlabel="$x$", ylabel="$y$", xlim=(-0.5, 7), ylim=(0.8, 6), aspect="equal")

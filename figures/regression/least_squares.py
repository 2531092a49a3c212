import numpy as np
from matplotlib.axes import Axes

from snippets.regression.least_squares import least_squares


def projection(ax: Axes) -> None:
    """A plane holds the two columns of X. The vector y rises out of it, and the residual drops from y to the plane.

    It meets the plane at a right angle, at the fitted vector.
    """
    X = np.array([[2.6, -0.3], [-0.3, 1.9], [0.0, 0.0]])
    y = np.array([2.2, 1.3, 1.9])
    fitted = X @ least_squares(X, y)
    view = np.array([[1, 0.55, 0], [0, 0.5, 1]])

    def arrow(tip: np.ndarray, label: str, colour: str, offset: tuple[int, int]) -> None:
        style = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
        ax.annotate("", tuple(view @ tip), (0, 0), arrowprops=style)
        ax.annotate(label, tuple(view @ tip), offset, textcoords="offset points", color=colour, size=13)

    plane = np.array([[-0.5, 3.4, 3.4, -0.5], [-0.8, -0.8, 2.4, 2.4], [0, 0, 0, 0]])
    ax.fill(*(view @ plane), color="C0", alpha=0.12, lw=0)
    arrow(X[:, 0], "column 1", "C5", (4, -3))
    arrow(X[:, 1], "column 2", "C5", (-62, 2))
    arrow(fitted, r"$X\hat{\mathbf{w}}$", "C0", (6, -6))
    arrow(y, r"$\mathbf{y}$", "C2", (4, 2))
    ax.plot(*(view @ np.column_stack([fitted, y])), "--", color="C1")
    ax.annotate("residual", tuple(view @ (fitted + y) / 2), (6, 6), textcoords="offset points", color="C1", size=13)
    up, back = 0.12 * (y - fitted), -0.08 * fitted
    ax.plot(*(view @ np.column_stack([fitted + up, fitted + up + back, fitted + back])), color="C1", lw=1)
    ax.set_position((0, 0, 1, 1))
    ax.set(aspect="equal", xlim=(-1, 4.8), ylim=(-0.6, 2.9))
    ax.set_axis_off()

import numpy as np
from matplotlib.axes import Axes

from snippets.learning.pca import centre
from workings.drawing import slider


@slider("degrees", range(0, 181, 15), start=45)
def turning(ax: Axes, angle: float) -> None:
    """Four points, a line through their mean, and the perpendicular from each point to the line.

    At 45 degrees the feet of the perpendiculars are most spread out, and the perpendiculars are shortest.
    """
    X = centre([[2, 1], [1, 2], [-1, -2], [-2, -1]])
    u = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    feet = np.outer(X @ u, u)
    ax.plot(*np.outer(u, [-2.7, 2.7]), color="C0", lw=1.5)
    for point, foot in zip(X, feet, strict=True):
        ax.plot(*np.column_stack([point, foot]), "--", color="C1", lw=1.5)
    ax.plot(*feet.T, "s", color="C0")
    ax.plot(*X.T, "o", color="C2", ms=7)
    ax.text(2.9, -1.6, f"kept {np.mean((X @ u) ** 2):.2f}", color="C0")
    ax.text(2.9, -2.2, f"error {np.sum((X - feet) ** 2) / len(X):.2f}", color="C1")
    ax.set(aspect="equal", xlabel="feature 1", ylabel="feature 2", xlim=(-3, 5), ylim=(-2.8, 2.8), xticks=[-2, 0, 2])

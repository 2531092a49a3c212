import numpy as np
from matplotlib.axes import Axes

from snippets.linear_algebra.inverses import determinant
from workings.drawing import slider


@slider("t", [k / 2 for k in range(-2, 7)], start=0.5)
def area(ax: Axes, t: float) -> None:
    """The unit square and its image, a parallelogram whose area is the size of the determinant.

    The parallelogram flattens to a line at t = 2, and opens out mirrored beyond it.
    """
    A = np.array([[2, t], [1, 1]])
    square = np.array([[0, 1, 1, 0, 0], [0, 0, 1, 1, 0]])
    ax.plot(*square, ":", color="C5", lw=1.5)
    ax.fill(*(A @ square), color="C0", alpha=0.15, lw=0)
    ax.plot(*(A @ square), color="C0", lw=1)
    ax.plot([0, 2], [0, 1], "o-", color="C0", markevery=[1], label="column 1")
    ax.plot([0, t], [0, 1], "s--", color="C1", markevery=[1], label="column 2")
    ax.text(5.1, 2.6, f"determinant {float(determinant(A)):g}".replace("-", "−"), ha="right")
    ax.legend(loc="lower right")
    ax.set(aspect="equal", xlabel="$x_1$", ylabel="$x_2$", xlim=(-1.2, 5.2), ylim=(-0.6, 3), yticks=[0, 1, 2])

import numpy as np
from matplotlib.axes import Axes

from snippets.linear_algebra.eigenvalues import diagonalise
from workings.drawing import slider


@slider("degrees", range(0, 181, 15), start=15)
def directions(ax: Axes, angle: float) -> None:
    """A unit vector v and its image A v, which runs round an ellipse.

    They lie on one line only when v points along a diagonal, an eigenvector.
    """
    A = np.array([[1, 5], [5, 1]])
    for direction in diagonalise(A)[1].real.T:
        ax.axline((0, 0), tuple(direction), ls=":", color="C5", lw=1)
    turn = np.linspace(0, 2 * np.pi, 100)
    ax.plot(*(A @ [np.cos(turn), np.sin(turn)]), color="C1", lw=0.8, alpha=0.5)
    v = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    ax.plot(*np.outer(A @ v, [0, 1]), "s--", color="C1", markevery=[1], label=r"$A\mathbf{v}$")
    ax.plot(*np.outer(v, [0, 1]), "o-", color="C0", markevery=[1], lw=3, label=r"$\mathbf{v}$")
    ax.legend(loc="center right")
    ax.set(aspect="equal", xlabel="$x_1$", ylabel="$x_2$", xlim=(-6, 10), ylim=(-5.6, 5.6), xticks=[-5, 0, 5])

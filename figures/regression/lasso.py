import numpy as np
from matplotlib.axes import Axes

from snippets.regression.lasso import lasso
from snippets.regression.ridge import ridge
from workings.drawing import slider

X = np.array([[1, 1], [1, 0], [-1, 0], [-1, -1]])
y = np.array([3, 1, -2, -2])


def path(ax: Axes) -> None:
    """The two lasso weights against the penalty.

    The second falls from 1 to zero at a penalty of 4. The first holds at 1.5 until then, and falls to zero at 16.
    """
    penalties = range(21)
    first, second = np.transpose([lasso(X, y, lam) for lam in penalties])
    ax.plot(penalties, first, label=r"$\beta_1$")
    ax.plot(penalties, second, "--", label=r"$\beta_2$")
    ax.set(xlabel=r"penalty $\lambda$", ylabel="weight", xticks=range(0, 21, 4), yticks=[0, 0.5, 1, 1.5])
    ax.legend()


@slider("λ", [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16], start=6)
def diamond(ax: Axes, lam: float) -> None:
    """In the plane of the two weights, an ellipse of equal squared error touches the lasso's diamond.

    The point of contact slides down an edge to a corner as the penalty grows. Ridge's solution stays off the axes.
    """
    free, sparse, shrunk = lasso(X, y, 0), lasso(X, y, lam), ridge(X, y, lam)
    angle = np.linspace(0, 2 * np.pi, 120)
    circle = np.array([np.cos(angle), np.sin(angle)])
    R = np.linalg.qr(X).R
    ellipse = free[:, None] + np.linalg.norm(R @ (sparse - free)) * np.linalg.solve(R, circle)
    corners = np.abs(sparse).sum() * np.array([[1, 0, -1, 0, 1], [0, 1, 0, -1, 0]])
    ax.axhline(0, color="C5", lw=0.6)
    ax.axvline(0, color="C5", lw=0.6)
    ax.fill(*corners, color="C0", alpha=0.2)
    ax.plot(*ellipse, color="C1", lw=1.5)
    ax.plot(*(np.linalg.norm(shrunk) * circle), ":", color="C2", lw=1.5)
    ax.plot(*free, "+", color="C1", ms=9, mew=2, label="least\nsquares")
    ax.plot(*sparse, "o", color="C0", ms=7, label="lasso")
    ax.plot(*shrunk, "s", color="C2", label="ridge")
    ax.set(xlabel=r"$\beta_1$", ylabel=r"$\beta_2$", xlim=(-3, 3.6), ylim=(-2.4, 3), aspect="equal")
    ax.legend(loc="upper left", handletextpad=0, borderaxespad=0)

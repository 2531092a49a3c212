import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.matrix_calculus import quadratic_gradient


def contours(ax: Axes) -> None:
    """Elliptical contours of the quadratic form, with two arrows at each of eight points of the outer one.

    The true gradient is perpendicular to the contour; the vector 2Ax is slanted.
    """
    A = np.array([[1, 2], [0, 3]])
    angles = np.linspace(0, 2 * np.pi, 97)
    ellipse = np.linalg.solve(np.linalg.cholesky((A + A.T) / 2).T, [np.cos(angles), np.sin(angles)])
    for size in 1, 2, 3:
        ax.plot(*size * ellipse, color="C5", lw=0.9)
    for x in 3 * ellipse.T[:-1:12]:
        for direction, colour, style in (quadratic_gradient(A, x), "C0", "-"), (2 * A @ x, "C1", ":"):
            tip = x + 1.3 * direction / np.linalg.norm(direction)
            ax.annotate("", tip, x, arrowprops={"arrowstyle": "-|>", "color": colour, "ls": style, "shrinkA": 0})
    ax.plot([], [], color="C0", lw=1.2, label=r"$(A + A^T)\,\mathbf{x}$")
    ax.plot([], [], ":", color="C1", lw=1.2, label=r"$2A\mathbf{x}$")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-5.5, 6.5), ylim=(-3.8, 4), aspect="equal")
    ax.legend(loc="upper right", borderaxespad=0)

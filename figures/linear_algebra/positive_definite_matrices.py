import numpy as np
from matplotlib.axes import Axes

from snippets.linear_algebra.positive_definite_matrices import is_positive_definite
from workings.drawing import slider


@slider("b", range(11), start=2)
def contours(ax: Axes, b: float) -> None:
    """Contours of a quadratic form: ellipses while the matrix is positive definite, and hyperbolas once it is not."""
    x, y = np.meshgrid(np.linspace(-3, 3, 45), np.linspace(-2, 2, 35))
    form = 4 * x**2 + 2 * b * x * y + 10 * y**2
    ax.contour(x, y, form, [2, 8, 18], colors="C0", linewidths=1.5)
    if form.min() < 0:
        ax.contour(x, y, form, [-8, -2, -0.5], colors="C1", linewidths=1.5, linestyles="dashed")
    definite = is_positive_definite([[4, b], [b, 10]])
    ax.text(3, 2.15, "positive definite" if definite else "not positive definite", ha="right")
    ax.set(aspect="equal", xlabel="$x$", ylabel="$y$", xlim=(-3, 3), ylim=(-2, 2.5))

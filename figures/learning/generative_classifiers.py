import numpy as np
from matplotlib.axes import Axes

from snippets.learning.discriminant_analysis import fit, posterior


def boundaries(ax: Axes) -> None:
    """A tight class beside a wide one. LDA parts them with a line, and QDA with a curve round the tight class."""
    rng = np.random.default_rng(1)
    X, y = np.r_[rng.normal(0, 0.6, (50, 2)), rng.normal([2, 0.5], 1.5, (50, 2))], np.repeat([0, 1], 50)
    a, b = np.meshgrid(np.linspace(-3, 6, 80), np.linspace(-3, 4, 80))
    ax.plot(*X[:50].T, "o", color="C0", ms=3)
    ax.plot(*X[50:].T, "x", color="C1", ms=4)
    for name, shared, colour, style in ("LDA", True, "C5", "--"), ("QDA", False, "C2", "-"):
        p = posterior(fit(X, y, shared), np.c_[a.ravel(), b.ravel()])[:, 1]
        ax.contour(a, b, p.reshape(a.shape), [0.5], colors=colour, linestyles=style)
        ax.plot([], [], style, color=colour, label=name)
    ax.legend(loc="upper left")
    ax.set(xlabel="feature 1", ylabel="feature 2", xlim=(-3, 6), ylim=(-3, 4))

import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.dropout import fit


def paths(ax: Axes) -> None:
    """Two regression weights against the dropout probability.

    The first starts at 1 and the second at 0. A little dropout draws them together, and more shrinks both to zero.
    """
    X, ps = np.array([[1, 0.95], [0, np.sqrt(1 - 0.95**2)]]), np.linspace(0, 0.995, 200)
    w = np.array([fit(X, X[:, 0], p) for p in ps])
    ax.plot(ps, w[:, 0], label="the true feature")
    ax.plot(ps, w[:, 1], "--", label="its noisy copy")
    ax.set(xlabel="dropout probability $p$", ylabel="weight")
    ax.legend()

import numpy as np
from matplotlib.axes import Axes

from snippets.learning.k_means import assign, loss
from workings.drawing import slider


@slider("step", range(6), start=0)
def steps(ax: Axes, count: int) -> None:
    """Three clouds, marked by nearest centre. The centres start close together, then find a cloud each."""
    X = np.random.default_rng(0).normal(np.repeat([[0, 0], [4, 0], [2, 3]], 20, axis=0), 0.6)
    centres = np.array([[-1, 0], [0.5, -0.5], [0, 1]])
    for _ in range(count):
        centres = np.array([X[assign(centres, X) == j].mean(axis=0) for j in range(3)])
    for j, marker in enumerate("os^"):
        ax.plot(*X[assign(centres, X) == j].T, marker, color=f"C{j}", ms=4, alpha=0.6)
        ax.plot(*centres[j], "X", color=f"C{j}", mec="black", ms=12)
    ax.text(4.3, 3.8, f"loss {loss(centres, X):.0f}")
    ax.set(aspect="equal", xlabel="feature 1", ylabel="feature 2", xlim=(-2.5, 7), ylim=(-1.8, 4.6))

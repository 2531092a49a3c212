import numpy as np
from matplotlib.axes import Axes

from snippets.learning.support_vector_machines import fit, hyperplane
from workings.drawing import slider


@slider("C", [0.01, 0.03, 0.1, 0.3, 1, 10], start=1)
def margin(ax: Axes, C: float) -> None:
    """Two classes, the boundary and the margin's edges. As C grows the margin narrows, and fewer points are ringed."""
    y = np.repeat([-1, 1], 15)
    X = np.random.default_rng(0).normal(np.outer(y, [1.6, 0.8]), 0.9)
    mean, vectors, *_ = model = fit(X, y, C)
    w, b = hyperplane(model)
    height = np.array([-3, 3])
    for level in (-1, 0, 1):
        ax.plot((level - b - w[1] * height) / w[0], height, "--" if level else "-", color="C5", lw=1.5)
    ax.plot(*X[:15].T, "o", color="C0", ms=4)
    ax.plot(*X[15:].T, "x", color="C1")
    ax.plot(*(vectors + mean).T, "o", color="C2", mfc="none", ms=11)
    ax.set(aspect="equal", xlabel="feature 1", ylabel="feature 2", xlim=(-4.6, 4.6), ylim=(-3, 3))

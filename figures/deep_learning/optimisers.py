import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.optimisers import schedule


def noise_floor(ax: Axes) -> None:
    """The mean loss of SGD on a quadratic over 400 steps, on a logarithmic scale.

    A high constant rate falls fast to a high floor, and a low one falls slowly. A cosine schedule ends below both.
    """
    rng, steps = np.random.default_rng(0), 400
    for label, rates, style in [
        ("constant 0.2", np.full(steps, 0.2), "--"),
        ("constant 0.01", np.full(steps, 0.01), ":"),
        ("cosine, peak 0.1", schedule(0.1, 20, steps), "-"),
    ]:
        w, losses = np.full(2000, 10.0), []
        for rate in rates:
            w = w - rate * (w + rng.normal(size=w.shape))
            losses.append(np.mean(w**2) / 2)
        ax.semilogy(losses, style, label=label)
    ax.set(xlabel="step", ylabel="mean loss")
    ax.legend(loc="upper right")

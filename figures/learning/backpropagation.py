import numpy as np
from matplotlib.axes import Axes

from snippets.learning.backpropagation import backprop


def depth(ax: Axes) -> None:
    """The length of the gradient at each of thirty tanh layers, for three sizes of random weights, on a log scale.

    Going back from the loss, it falls steeply for small weights, rises for large ones, and stays level in between.
    """
    n, count = 64, 30
    rng = np.random.default_rng(0)
    weights, x = rng.normal(size=(count, n, n)), rng.normal(size=n)
    for variance, style, label in (16, "--", "$16/n$"), (1, "-", "$1/n$"), (1 / 4, ":", "$1/(4n)$"):
        layers = [(W * np.sqrt(variance / n), np.zeros(n)) for W in weights]
        _, gradients = backprop(layers, x, np.eye(n)[0])
        ax.semilogy(range(1, count + 1), [np.linalg.norm(delta) for _, delta in gradients], style, label=label)
    ax.set(xlabel="layer (the loss is on the right)", ylabel="length of $\\delta$")
    ax.figure.subplots_adjust(left=0.18)
    ax.legend(title="variance", loc="lower right")

import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.normalisation import initialise, layer_norm


def depth(ax: Axes) -> None:
    """The mean square of the activations through 20 ReLU layers, on a logarithmic scale.

    With weights of variance 4/n it doubles at each layer, and with 1/n it halves. With 2/n it stays level, as it
    does with 4/n and layer norm.
    """
    for label, gain, normed, style in (
        ("$4/n$", 4, False, "--"),
        ("$2/n$", 2, False, "-"),
        ("$1/n$", 1, False, ":"),
        ("$4/n$, layer norm", 4, True, "-."),
    ):
        rng = np.random.default_rng(0)
        a, sizes = rng.normal(size=(32, 256)), []
        for _ in range(20):
            a = np.maximum((layer_norm(a, 1, 0) if normed else a) @ initialise(256, 256, rng, gain), 0)
            sizes.append(np.mean(a**2))
        ax.semilogy(range(1, 21), sizes, style, label=label)
    ax.set(xlabel="layer", ylabel="mean square", xticks=[1, 5, 10, 15, 20], ylim=(1e-7, 1e9))
    ax.legend(loc="upper left", borderaxespad=0.2, labelspacing=0.2)

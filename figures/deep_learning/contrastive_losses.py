import numpy as np
from matplotlib.axes import Axes
from scipy.special import softmax

from workings.drawing import slider


@slider("τ", [0.05, 0.1, 0.2, 0.5, 1], start=0.1)
def hard_negatives(ax: Axes, tau: float) -> None:
    """Each of 15 negatives' share of the push away from the anchor, against its cosine similarity to the anchor.

    At a low temperature the most similar one takes nearly all. At a high one the shares are close to even.
    """
    s = np.linspace(-0.6, 0.8, 15)
    ax.bar(s, softmax(s / tau), width=0.08)
    ax.set(xlabel="similarity of the negative", ylabel="share of the push", ylim=(0, 1))

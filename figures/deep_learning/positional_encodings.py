import numpy as np
from matplotlib.axes import Axes

from snippets.deep_learning.positional_encodings import sinusoids
from workings.drawing import slider


@slider("position", [20, 40, 60, 80], start=40)
def similarity(ax: Axes, t: int) -> None:
    """The dot product of one position's sinusoidal encoding with that of each position from 0 to 100, at width 64.

    It peaks at the position itself and falls away on both sides. Moving the position slides the whole curve.
    """
    ax.plot(np.arange(101), sinusoids(np.arange(101), 64) @ sinusoids(t, 64))
    ax.set(xlabel="other position", ylabel="dot product", ylim=(10, 33))

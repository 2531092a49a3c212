import numpy as np
from matplotlib.axes import Axes
from scipy.signal import lfilter

from workings.drawing import slider


@slider("φ", [-0.9, 0, 0.5, 0.9, 1], start=0.9)
def autoregression(ax: Axes, phi: float) -> None:
    """A series of 200 values. It is jagged for negative phi, makes slow swings near 1, and at 1 wanders away."""
    ax.axhline(0, color="C5", lw=1)
    ax.plot(lfilter([1], [1, -phi], np.random.default_rng(0).normal(size=200)), lw=1.2)
    ax.set(xlabel="time, $t$", ylabel="$X_t$", xlim=(0, 200), ylim=(-13, 13))

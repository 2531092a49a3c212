import numpy as np
from matplotlib.axes import Axes

from workings.drawing import slider


@slider("sweeps", [1, 2, 3, 4, 6, 10, 30], start=2)
def sweeps(ax: Axes, k: float) -> None:
    """The values of a die's six faces start as a straight line. With each sweep, a floor under the low faces rises.

    The floor is the value of rolling again. It settles just above 4.
    """
    faces, V = np.arange(1, 7), np.zeros(6)
    for _ in range(int(k)):
        again = 0.9 * V.mean()
        V = np.maximum(faces, again)
    for label, chosen in ("take the face", faces >= again), ("roll again", faces < again):
        ax.bar(faces, V * chosen, label=label)
    ax.axhline(again, color="C5", lw=1, ls="--")
    ax.set(xlabel="face shown, $s$", ylabel="value", ylim=(0, 6.5))
    ax.legend(loc="upper left")

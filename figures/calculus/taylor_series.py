import math

import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.taylor_series import taylor
from workings.drawing import slider


@slider("degree", range(1, 14), start=5)
def degrees(ax: Axes, n: int) -> None:
    """The sine and 1/(1+x), each with its Taylor polynomial about zero.

    As the degree rises the first polynomial fits over a wider range; the second fits only between -1 and 1.
    """
    wide, narrow = np.linspace(-6, 6, 160), np.linspace(-0.8, 6, 140)
    ax.plot(wide, np.sin(wide), color="C0", label=r"$\sin x$")
    ax.plot(narrow, 1 / (1 + narrow), "-.", color="C1", label="$1/(1+x)$")
    sine = [(0, 1, 0, -1)[k % 4] for k in range(n + 1)]
    reciprocal = [(-1) ** k * math.factorial(k) for k in range(n + 1)]
    for derivatives, colour in (sine, "C0"), (reciprocal, "C1"):
        ax.plot(wide, np.clip([taylor(derivatives, 0, x) for x in wide], -20, 20), "--", color=colour, lw=1.2)
    ax.plot([], [], "--", color="C5", lw=1.2, label="polynomials")
    ax.vlines([-1, 1], -2, 3, color="C5", lw=1, linestyles=":")
    ax.set(xlabel="$x$", ylabel="value", xlim=(-6, 6), ylim=(-2, 3))
    ax.figure.subplots_adjust(top=0.88)
    ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, columnspacing=1.2)

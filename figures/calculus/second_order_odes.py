import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.second_order_odes import solve
from workings.drawing import slider


@slider("b", [0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 10], start=0.5)
def damping(ax: Axes, b: float) -> None:
    """The position of a released spring over time, beside the critically damped case.

    Little friction gives a decaying wave, and much friction a slow creep back to zero.
    """
    times = np.linspace(0, 16, 160)
    ax.axhline(0, color="C5", lw=0.8)
    ax.plot(times, [solve(b, 1, 1, 0, t) for t in times], label=f"$b = {b}$")
    ax.plot(times, [solve(2, 1, 1, 0, t) for t in times], "--", label="critical")
    ax.set(xlabel="$t$", ylabel="$y$", xlim=(0, 16), ylim=(-1.1, 1.45), yticks=[-1, 0, 1])
    ax.legend(loc="upper right", ncols=2, borderaxespad=0)

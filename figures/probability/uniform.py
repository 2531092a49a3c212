from matplotlib.axes import Axes

from snippets.probability.uniform import pdf
from workings.drawing import slider


@slider("b", [0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3], start=2)
def rectangle(ax: Axes, b: float) -> None:
    """The density on 0 to b is a rectangle of area 1, taller than 1 when b is below 1.

    The distribution function is a ramp that climbs from 0 to 1 across it.
    """
    height = float(pdf(b / 2, 0, b))
    ax.plot([-0.5, 0, 0, b, b, 3.5], [0, 0, height, height, 0, 0], label="density $f$")
    ax.fill_between([0, b], height, alpha=0.15)
    ax.plot([-0.5, 0, b, 3.5], [0, 0, b * height, b * height], "--", color="C1", label="distribution function $F$")
    ax.set(xlabel="$x$", ylabel="$f(x)$ and $F(x)$", xlim=(-0.5, 3.5), ylim=(-0.03, 2.1))
    ax.legend(loc="upper right")

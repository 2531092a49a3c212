import numpy as np
from matplotlib.axes import Axes

from snippets.puzzles.geometric_probability import in_ball


def stick(ax: Axes) -> None:
    """The unit square of two break points. Two shaded triangles, each an eighth of it, meet at its centre."""
    ax.fill([0, 0.5, 0.5], [0.5, 0.5, 1], [0.5, 0.5, 1], [0, 0.5, 0.5], color="C0", alpha=0.4, lw=0)
    ax.plot([0, 1], [0, 1], ":", [0, 1, 1], [1, 1, 0], color="C5", lw=1)
    for x, y in (0.35, 0.63), (0.65, 0.33):
        ax.text(x, y, "1/8", ha="center")
    ticks = [0, 0.5, 1]
    ax.set(xlabel="first break, $x$", ylabel="second break, $y$", xlim=(0, 1.005), ylim=(0, 1.005), aspect="equal")
    ax.set(xticks=ticks, yticks=ticks)


def two_discs(ax: Axes) -> None:
    """Two discs of 700 points. With a uniform radius they crowd the centre; with its square root they spread evenly."""
    points = in_ball(700, 2, np.random.default_rng(0))
    crowded = points * np.linalg.norm(points, axis=1, keepdims=True)
    for centre, disc, colour, name in (-1.1, crowded, "C1", "$R = U$"), (1.1, points, "C0", r"$R = \sqrt{U}$"):
        ax.plot(centre + disc[:, 0], disc[:, 1], ".", color=colour, ms=3)
        ax.text(centre, -1.3, name, ha="center")
    ax.set(aspect="equal", xlim=(-2.15, 2.15), ylim=(-1.4, 1.05), position=(0.02, 0.02, 0.96, 0.96))
    ax.set_axis_off()

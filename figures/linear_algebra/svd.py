import numpy as np
from matplotlib.axes import Axes

from snippets.linear_algebra.svd import svd


def ellipse(ax: Axes) -> None:
    """On the left, the unit circle with two perpendicular radii. On the right, its image under the shear.

    The image is a tilted ellipse, and the two radii have become its long and short half-axes.
    """
    B = np.array([[1, 1], [0, 1]])
    V = svd(B)[2]
    V = V * np.sign(V[1])  # both radii point upwards
    turn = np.linspace(0, 2 * np.pi, 100)
    circle = np.array([np.cos(turn), np.sin(turn)])
    panels = [
        (np.eye(2), (0, 0), [r"$\mathbf{v}_1$", r"$\mathbf{v}_2$"]),
        (B, (3.2, 0), [r"$\sigma_1\mathbf{u}_1$", r"$\sigma_2\mathbf{u}_2$"]),
    ]
    for M, centre, labels in panels:
        ax.plot(*((M @ circle).T + centre).T, color="C5", lw=1.2)
        for radius, label, colour in zip((M @ V).T, labels, ["C0", "C1"], strict=True):
            style = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
            ax.annotate("", tuple(centre + radius), centre, arrowprops=style)
            x, y = centre + radius + 0.35 * radius / np.hypot(*radius)
            ax.text(x, y, label, color=colour, size=13, ha="center", va="center")
    ax.annotate("", (1.85, 0), (1.2, 0), arrowprops={"arrowstyle": "->", "color": "C5"})
    ax.text(1.5, 0.12, "$B$", ha="center", size=13)
    ax.set_position((0, 0, 1, 1))
    ax.set(aspect="equal", xlim=(-1.5, 5.3), ylim=(-1.3, 1.5))
    ax.set_axis_off()

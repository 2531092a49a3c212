import math

import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.separable_odes import exact, solve


def family(ax: Axes) -> None:
    """Wavy solution curves above and below the constant solution y = 1.

    Twelve numerical steps from the point (π/2, -1) lie on the curve with C = -2e.
    """
    start, end = math.pi / 2, 5 * math.pi / 2
    grid = np.linspace(0, end, 100)
    for C in -3.5, -1.5, 1, 2.5:
        ax.plot(grid, [exact(x, C) for x in grid], color="C5", lw=0.8)
    ax.axhline(float(exact(0, 0)), color="C2", ls="--", label="$C = 0$")
    ax.plot(grid, [exact(x, -2 * math.e) for x in grid], color="C0", label="$C = -2e$")
    stops = np.linspace(start, end, 13)
    steps = [solve(lambda x, y: (1 - y) * math.cos(x), start, -1, x, max(n, 1)) for n, x in enumerate(stops)]
    ax.plot(stops, steps, "o", color="C1", label="numerical")
    ax.set_xticks([0, math.pi, 2 * math.pi], ["0", "π", "2π"])
    ax.set(xlabel="$x$", ylabel="$y$")
    ax.legend(loc="lower left")

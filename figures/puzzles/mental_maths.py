import numpy as np
from matplotlib.axes import Axes

from snippets.puzzles.mental_maths import doubling_time


def rule_of_72(ax: Axes) -> None:
    """The rate times the doubling time rises almost in a line from 69.3, and passes 72 near a rate of 8%."""
    percent = np.linspace(0.01, 20, 100)
    ax.axhline(72, color="C1", lw=1.5, ls="--")
    ax.plot(percent, [x * doubling_time(x / 100) for x in percent])
    ax.set(xlabel="rate, in per cent", ylabel="rate × doubling time", xlim=(0, 20), xticks=range(0, 21, 4))


def log_over_x(ax: Axes) -> None:
    """The curve of log x over x peaks at e. It is a little lower at π, and equally high at 2 and at 4."""
    x = np.linspace(1.7, 5.5, 200)
    ax.plot(x, np.log(x) / x)
    for name, point in {"2": 2, "$e$": np.e, r"$\pi$": np.pi, "4": 4}.items():
        ax.plot(point, np.log(point) / point, "o", color="C1")
        offset = (6 if point > 3 else -6, 6)
        ax.annotate(name, (point, np.log(point) / point), offset, textcoords="offset points", ha="center")
    ax.set(xlabel="$x$", ylabel=r"$(\log x) \, / \, x$", yticks=[0.32, 0.34, 0.36], ylim=(0.305, 0.375))

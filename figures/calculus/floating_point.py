from decimal import Decimal, localcontext

import numpy as np
from matplotlib.axes import Axes

from snippets.calculus.floating_point import spacing


def relative_error(x: float, computed: float) -> float:
    with localcontext(prec=60):
        return float(abs(Decimal(computed) / ((Decimal(x) + 1).sqrt() - Decimal(x).sqrt()) - 1))


def cancellation(ax: Axes) -> None:
    """The relative error of two formulas for the difference of the square roots of x + 1 and x, on logarithmic axes.

    The subtraction's error rises in proportion to x until no digit is right; the quotient's stays tiny.
    """
    x = np.geomspace(1, 1e16, 70)
    upper, lower = np.sqrt(x + 1), np.sqrt(x)
    for values, style, label in (upper - lower, "o", "subtraction"), (1 / (upper + lower), "x", "quotient"):
        ax.loglog(x, list(map(relative_error, x, values)), style, ms=3.5, label=label)
    ax.axhline(spacing(1) / 2, color="C5", ls="--", lw=1, label="one rounding")
    ax.set(
        xlabel="$x$", ylabel="relative error", xticks=[1, 1e4, 1e8, 1e12, 1e16], yticks=[1e-16, 1e-12, 1e-8, 1e-4, 1]
    )
    ax.minorticks_off()
    ax.figure.subplots_adjust(left=0.18)
    ax.legend(loc="upper left")

import numpy as np
from matplotlib.axes import Axes


def floors(ax: Axes) -> None:
    """The variance of an average of trees falls fast, then levels off at a floor equal to their correlation."""
    B = np.arange(1, 51)
    for rho, colour in (0.5, "C1"), (0.2, "C0"), (0, "C2"):
        ax.plot(B, rho + (1 - rho) / B, color=colour)
        ax.axhline(rho, color=colour, ls=":", lw=1)
        ax.text(40, rho + 0.06, rf"$\rho = {rho}$", color=colour)
    ax.set(xlabel="trees $B$", ylabel=r"variance / $\sigma^2$")

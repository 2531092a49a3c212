import numpy as np
from matplotlib.axes import Axes


def urn(ax: Axes) -> None:
    """Twelve paths leave one half, swing widely, then settle at different heights. The mean of many stays level."""
    rng = np.random.default_rng(2)
    red, shares = np.ones(4000), []
    for balls in range(2, 103):
        shares.append(red / balls)
        red = red + (rng.random(len(red)) < shares[-1])
    ax.plot(np.array(shares)[:, :12], color="C0", lw=1, alpha=0.7)
    ax.plot(np.mean(shares, axis=1), "--", color="C1", lw=2.5, label="mean of 4,000 urns")
    ax.set(xlabel="draws", ylabel="share of red balls", xlim=(0, 100), ylim=(0, 1.15), yticks=[0, 0.5, 1])
    ax.legend(loc="upper right")

import numpy as np
from matplotlib.axes import Axes

from workings.drawing import slider


@slider("Sharpe ratio", [0, 0.5, 1, 2, 3], start=1)
def track_records(ax: Axes, ratio: float) -> None:
    """Twenty track records of one strategy fan out round a rising line, in a band of two standard deviations.

    With a Sharpe ratio of 1, the band's lower edge climbs back to zero only after four years.
    """
    t = np.linspace(0, 5, 101)
    steps = np.random.default_rng(0).normal(0, np.sqrt(t[1]), (100, 20))
    ax.plot(t, 10 * (ratio * t[:, None] + np.vstack([np.zeros(20), steps.cumsum(axis=0)])), color="C0", lw=0.5)
    ax.fill_between(t, 10 * ratio * t - 20 * np.sqrt(t), 10 * ratio * t + 20 * np.sqrt(t), color="C1", alpha=0.2, lw=0)
    ax.axhline(0, color="C5", lw=0.8)
    ax.set(xlabel="years", ylabel="total excess return, %", xlim=(0, 5), ylim=(-60, 160))

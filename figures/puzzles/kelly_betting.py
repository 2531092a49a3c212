import numpy as np
from matplotlib.axes import Axes

from snippets.puzzles.kelly_betting import growth, stake
from workings.drawing import slider


@slider("p", [k / 100 for k in range(50, 67, 2)], start=0.6)
def growth_against_stake(ax: Axes, p: float) -> None:
    """The growth rate rises from zero to a peak at the Kelly stake, then turns negative near twice that stake."""
    shares = np.linspace(0, 0.7, 100)
    best = stake(p, 1)
    peak = (best, float(growth(best, p, 1)))
    ax.axhline(0, color="C5", lw=0.8)
    ax.plot(shares, growth(shares, p, 1))
    ax.plot(*peak, "o", color="C1", clip_on=False)
    ax.annotate(f"Kelly: {best:.0%}", peak, (4, 7), textcoords="offset points")
    ax.set(xlabel="fraction staked, $f$", xlim=(0, 0.7), ylim=(-0.05, 0.065), yticks=[-0.04, 0, 0.04])
    ax.set_ylabel("growth rate, $g$", labelpad=0)

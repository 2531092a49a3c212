from matplotlib.axes import Axes

from snippets.puzzles.gamblers_ruin import win
from workings.drawing import slider


@slider("p", [k / 100 for k in range(40, 61, 2)], start=0.48)
def chance_of_success(ax: Axes, p: float) -> None:
    """The probability of reaching the target, against the starting fraction of it, for targets of 10 and 100 coins.

    With unfavourable rounds both curves sag below the fair diagonal, and the one for 100 coins sags far more.
    """
    ax.plot([0, 1], [0, 1], ":", color="C5", lw=1.2, label="fair")
    for N, style in ((10, "o-"), (100, "--")):
        ax.plot([k / N for k in range(N + 1)], [win(k, N, p) for k in range(N + 1)], style, label=f"$N$ = {N}")
    ax.set(xlabel="start as a fraction of the target, $k/N$", ylabel="probability of success", ylim=(-0.03, 1.03))
    ax.legend(loc="upper left" if p <= 1 / 2 else "lower right")

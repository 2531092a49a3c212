import numpy as np
from matplotlib.axes import Axes

from snippets.puzzles.game_theory import solve


def guarantee(ax: Axes) -> None:
    """Your expected gain against each reply is a line in p. The lower of the two peaks where they cross, at 7/12."""
    A = np.array([[2, -3], [-3, 4]])
    value, best, _ = solve(A)
    p = np.array([0, best[0], 1])
    gains = np.column_stack([p, 1 - p]) @ A
    ax.axhline(0, color="C5", lw=0.8, ls=":")
    ax.plot(p, gains.min(axis=1), color="C2", lw=7, alpha=0.35, label="your guarantee")
    ax.plot(p, gains[:, 0], color="C0", label="I show one")
    ax.plot(p, gains[:, 1], "--", color="C1", label="I show two")
    ax.plot(best[0], value, "o", color="C2")
    ax.set(xlabel="your probability of one finger, $p$", ylabel="your expected gain", xlim=(0, 1))
    ax.set_xticks([0, best[0], 1], ["0", "7/12", "1"])
    ax.legend(loc="upper center", bbox_to_anchor=(0.6, 1.03))

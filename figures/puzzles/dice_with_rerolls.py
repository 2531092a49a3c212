from matplotlib.axes import Axes

from snippets.puzzles.dice_with_rerolls import best_of, f


def in_turn_against_at_once(ax: Axes) -> None:
    """Two curves rise from 3.5 towards 6 as the number of rolls goes from 1 to 15.

    From two rolls on, the highest of the dice stays above the value of rolling them in turn.
    """
    rolls = range(1, 16)
    for face in (4, 5, 6):
        ax.axhline(face, color="C5", lw=0.8, ls=":")
    ax.plot(rolls, [float(best_of(n)) for n in rolls], "s--", color="C1", label="highest of $n$ dice")
    ax.plot(rolls, [float(f(n)) for n in rolls], "o-", color="C0", label="$n$ rolls in turn")
    ax.set(xlabel="rolls, $n$", ylabel="expected payoff", xticks=[1, 5, 10, 15], yticks=[4, 5, 6], ylim=(3.3, 6.1))
    ax.legend(loc="center right", bbox_to_anchor=(1, 0.42))

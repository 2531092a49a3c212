from math import comb

from matplotlib.axes import Axes

from snippets.puzzles.symmetry_arguments import position


def the_four_aces(ax: Axes) -> None:
    """The distributions of the four aces' places in a pack. The first falls from place 1, and the last mirrors it.

    Their means are evenly spaced, 10.6 apart.
    """
    places = range(1, 53)
    for j, name in enumerate(["1st ace", "2nd", "3rd", "4th"], 1):
        mass = [comb(t - 1, j - 1) * comb(52 - t, 4 - j) / comb(52, 4) for t in places]
        ax.plot(places, mass, color=f"C{j - 1}")
        mean = float(position(j, 4, 52))
        ax.vlines(mean, 0, 0.07, color=f"C{j - 1}", lw=1, ls=":")
        ax.text(mean, 0.072, name, color=f"C{j - 1}", ha="center")
    ax.set(xlabel="place in the pack", ylabel="probability", xlim=(0, 53), ylim=(0, 0.082))
    ax.set_xticks([float(position(j, 4, 52)) for j in range(1, 5)])
    ax.set_yticks([0, 0.04, 0.08])

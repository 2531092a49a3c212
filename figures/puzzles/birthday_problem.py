from matplotlib.axes import Axes

from snippets.puzzles.birthday_problem import p


def any_pair_against_yours(ax: Axes) -> None:
    """The probability that some pair shares a birthday climbs past one half at 23 people and is near 1 by 60.

    The probability that someone shares your birthday rises slowly, to about 0.2 at 80 people.
    """
    people = range(1, 81)
    ax.plot(people, [p(n) for n in people], label="some pair matches")
    ax.plot(people, [1 - (364 / 365) ** (n - 1) for n in people], "--", label="someone matches you")
    ax.plot(23, p(23), "o", color="C0")
    ax.annotate("23 people", (23, p(23)), (-8, 4), textcoords="offset points", ha="right")
    ax.set(xlabel="people in the room", ylabel="probability", xlim=(0, 80), ylim=(0, 1.02))
    ax.legend(loc="center right")

"""Answers that symmetry gives about a random order, as fractions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction


def position(j: int, k: int, n: int) -> Fraction:
    """The expected place of the jth of k marked cards, among n.

    >>> position(1, k=2, n=4)
    Fraction(5, 3)
    """
    j, k, n = _counts(j, k, n)
    if not j <= k <= n:
        raise ValueError("need j <= k <= n")
    return Fraction(j * (n + 1), k + 1)


def runs_out_first(count: int, others: Sequence[int]) -> Fraction:
    """P(a colour is used up while every other colour remains).

    Its last sweet follows all those of some other colours, m sweets
    in all, with probability count / (count + m). Inclusion-exclusion
    adds this up over the sets of other colours.

    >>> runs_out_first(1, [3])
    Fraction(3, 4)
    """
    count, *others = _counts(count, *others)
    signs = Counter({0: 1})  # m: even sets of that size, less odd
    for other in others:
        signs.subtract({m + other: s for m, s in signs.items()})
    terms = (Fraction(s * count, count + m) for m, s in signs.items())
    return sum(terms, Fraction(0))


def own_seat(j: int, n: int) -> Fraction:
    """P(passenger j of n gets their own seat), when the first sits
    at random, and so does anyone whose seat is taken.

    >>> own_seat(2, n=3)
    Fraction(2, 3)
    """
    j, n = _counts(j, n)
    if j > n:
        raise ValueError("need j <= n")
    return Fraction(1, n) if j == 1 else 1 - Fraction(1, n - j + 2)


def _counts(*numbers: int) -> list[int]:
    if not all(x >= 1 and x % 1 == 0 for x in numbers):
        raise ValueError("need whole numbers >= 1")
    return [int(x) for x in numbers]


if __name__ == "__main__":
    print("the aces:", *(position(j, 4, 52) for j in (1, 2, 3, 4)))
    print("red runs out first:", runs_out_first(10, [20, 30]))
    for j in (2, 98, 99, 100):
        print(f"passenger {j} of 100:", own_seat(j, 100))

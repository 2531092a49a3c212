"""The value of a die that may be rolled again, in exact fractions."""

from fractions import Fraction

FACES = range(1, 7)


def f(n: int, sides: int = 6) -> Fraction:
    """The expected payoff of at most n rolls, by backward induction.

    With n more rolls to come, keep a face if it exceeds f(n).

    >>> f(2), f(2, sides=20)
    (Fraction(17, 4), Fraction(13, 1))
    """
    n, sides = _count(n), _count(sides)
    value = Fraction(0)  # with no rolls there is no payoff
    for _ in range(n):
        rerolled = int(value)  # the faces 1, ..., rerolled
        kept = sum(range(rerolled + 1, sides + 1))
        value = (rerolled * value + kept) / sides
    return value


def best_of(n: int, sides: int = 6) -> Fraction:
    """The expected maximum of n dice.

    >>> best_of(1)
    Fraction(7, 2)
    """
    n, sides = _count(n), _count(sides)
    return sides - Fraction(sum(k**n for k in range(sides)), sides**n)


def with_fee(t: int) -> Fraction:
    """The expected gain of stopping at t or more, at 1 a re-roll.

    >>> with_fee(6)
    Fraction(1, 1)
    """
    if t not in FACES:
        raise ValueError("need a whole number t from 1 to 6")
    t = int(t)
    return Fraction(t + 6, 2) - Fraction(t - 1, 7 - t)


def _count(n: int) -> int:
    if not (n >= 1 and n % 1 == 0):
        raise ValueError(f"need a whole number >= 1, not {n}")
    return int(n)


if __name__ == "__main__":
    print("n   f(n)    best of n")
    for n in range(1, 6):
        print(f"{n}   {f(n)!s:7} {best_of(n)}")
    for n in (50, 51):
        print(f"f({n}) = {float(f(n)):.6f}")
    print("with a fee, stopping at 1, ..., 6:")
    print(*(with_fee(t) for t in FACES), sep=", ")

"""The value of a die that may be rolled again, in exact fractions."""

from fractions import Fraction

FACES = range(1, 7)


def f(n: int) -> Fraction:
    """The mean pay, under best play, of at most n rolls.

    >>> f(2)
    Fraction(17, 4)
    """
    if not (n >= 1 and n % 1 == 0):
        raise ValueError("need a whole number n >= 1")
    value = Fraction(0)  # with no rolls there is no pay
    for _ in range(int(n)):
        best = [k if k > value else value for k in FACES]
        value = Fraction(sum(best), 6)
    return value


def best_of(n: int) -> Fraction:
    """The mean of the highest of n dice.

    >>> best_of(1)
    Fraction(7, 2)
    """
    if not (n >= 1 and n % 1 == 0):
        raise ValueError("need a whole number n >= 1")
    return 6 - Fraction(sum(k ** int(n) for k in range(6)), 6 ** int(n))


def with_fee(t: int) -> Fraction:
    """The mean gain of stopping at t or more, at 1 a re-roll.

    >>> with_fee(6)
    Fraction(1, 1)
    """
    if t not in FACES:
        raise ValueError("need a whole number t from 1 to 6")
    t = int(t)
    return Fraction(t + 6, 2) - Fraction(t - 1, 7 - t)


if __name__ == "__main__":
    print("n   f(n)    best of n")
    for n in range(1, 6):
        print(f"{n}   {f(n)!s:7} {best_of(n)}")
    for n in (50, 51):
        print(f"f({n}) = {float(f(n)):.6f}")
    print("with a fee, stopping at 1, ..., 6:")
    print(*(with_fee(t) for t in FACES), sep=", ")

"""The chance that at least two of n people share one of d birthdays."""

import math


def p(n: int, d: int = 365) -> float:
    """The chance of a shared birthday.

    >>> round(p(3, d=4), 3)
    0.625
    """
    if not (n >= 0 and d >= 1 and n % 1 == d % 1 == 0):
        raise ValueError("need whole numbers n >= 0, d >= 1")
    if n > d:
        return 1.0
    # log1p and expm1 keep the digits of a tiny chance.
    logs = (math.log1p(-k / d) for k in range(int(n)))
    return abs(math.expm1(math.fsum(logs)))  # 1 - exp(sum)


def p_approx(n: int, d: int = 365) -> float:
    """A quick lower bound on p, close when n is far below d.

    >>> round(p_approx(2**16, d=2**32), 3)
    0.393
    """
    if not (n >= 0 and d >= 1 and n % 1 == d % 1 == 0):
        raise ValueError("need whole numbers n >= 0, d >= 1")
    return abs(math.expm1(-math.comb(int(n), 2) / d))


if __name__ == "__main__":
    print("  n   exact  approx")
    for n in (10, 22, 23, 50, 70):
        print(f"{n:3}  {p(n):.4f}  {p_approx(n):.4f}")
    first = next(n for n in range(367) if p(n) > 1 / 2)
    print("better than even from", first)

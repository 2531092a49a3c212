"""The probability that two of n people share one of d birthdays."""

import math


def p(n: int, d: int = 365) -> float:
    """The probability of a shared birthday, or a hash collision.

    >>> round(p(3, d=4), 3), round(p(2**32, d=2**64), 3)
    (0.625, 0.393)
    """
    n, d = _counts(n, d)
    if n > d:
        return 1.0
    # log1p and expm1 keep the digits of a tiny probability.
    if n <= 10**5:
        log_distinct = math.fsum(math.log1p(-k / d) for k in range(n))
    else:  # add up three terms of each logarithm's Taylor series
        s1 = math.comb(n, 2)  # the sum of k
        s2, s3 = s1 * (2 * n - 1) // 3, s1**2  # of k**2, and of k**3
        log_distinct = -(s1 / d + s2 / (2 * d**2) + s3 / (3 * d**3))
    return abs(math.expm1(log_distinct))


def p_approx(n: int, d: int = 365) -> float:
    """A quick lower bound on p, close when n is far below d.

    >>> round(p_approx(2**16, d=2**32), 3)
    0.393
    """
    n, d = _counts(n, d)
    return abs(math.expm1(-math.comb(n, 2) / d))


def people_needed(probability: float, d: int = 365) -> int:
    """The least n with p(n, d) >= probability, by bisection.

    >>> people_needed(0.5, d=2**64)
    5056937541
    """
    if not 0 < probability < 1:
        raise ValueError("need 0 < probability < 1")
    too_few, d = _counts(1, d)
    enough = d + 1
    while enough - too_few > 1:
        n = (too_few + enough) // 2
        if p(n, d) >= float(probability):
            enough = n
        else:
            too_few = n
    return enough


def _counts(n: int, d: int) -> tuple[int, int]:
    if not (n >= 0 and d >= 1 and n % 1 == d % 1 == 0):
        raise ValueError("need whole numbers n >= 0, d >= 1")
    return int(n), int(d)


if __name__ == "__main__":
    print("  n   exact  approx")
    for n in (10, 22, 23, 50, 70):
        print(f"{n:3}  {p(n):.4f}  {p_approx(n):.4f}")
    print("better than even from", people_needed(1 / 2))

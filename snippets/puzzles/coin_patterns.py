"""Waiting times and races for patterns such as "HTH", or (1, 0, 1)."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

Pattern = Iterable[str | int]
SIDES = {"H": "H", 1: "H", "T": "T", 0: "T"}
FAIR = Fraction(1, 2)


def overlap(a: Pattern, b: Pattern, p: Fraction = FAIR) -> Fraction:
    """What the gamblers who are still betting on b hold after a.

    >>> print(overlap("THH", "HHH"))
    6
    """
    if not 0 < p < 1:
        raise ValueError("need 0 < p < 1")
    seen, bet = _tosses(a), _tosses(b)
    p = Fraction(*p.as_integer_ratio())
    total, stake = Fraction(0), Fraction(1)
    for k, side in enumerate(bet, start=1):
        stake /= p if side == "H" else 1 - p
        if seen.endswith(bet[:k]):
            total += stake
    return total


def wait(a: Pattern, p: Fraction = FAIR) -> Fraction:
    """The expected tosses until a, if heads has probability p.

    >>> print(wait("HH", p=Fraction(1, 6)))
    42
    """
    a = _tosses(a)
    return overlap(a, a, p)


def beats(b: Pattern, a: Pattern, p: Fraction = FAIR) -> Fraction:
    """The probability that b appears before a (Conway's formula).

    >>> print(beats("TH", "HH"))
    3/4
    """
    a, b = _tosses(a), _tosses(b)
    if a in b or b in a:
        raise ValueError("need two patterns, neither inside the other")
    for_b = wait(a, p) - overlap(a, b, p)
    for_a = wait(b, p) - overlap(b, a, p)
    return for_b / (for_b + for_a)


def _tosses(pattern: Pattern) -> str:
    tosses = "".join(SIDES.get(side, "?") for side in pattern)
    if not tosses or "?" in tosses:
        raise ValueError("need patterns of H and T, or of 1 and 0")
    return tosses


if __name__ == "__main__":
    print("wait for HTHTH:", wait("HTHTH"))
    print("pattern  wait  best reply")
    triples = ["".join(t) for t in product("HT", repeat=3)]
    for a in triples:
        p_win, b = max((beats(b, a), b) for b in triples if b != a)
        print(f"{a:8} {wait(a)!s:>4}  {b} wins {p_win}")

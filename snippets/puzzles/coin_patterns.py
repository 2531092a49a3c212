"""Waits and races for patterns such as "HTH", or (1, 0, 1)."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

Pattern = Iterable[str | int]
HEADS = {"H": True, 1: True, "T": False, 0: False}
FAIR = Fraction(1, 2)


def overlap(a: Pattern, b: Pattern, p: Fraction = FAIR) -> Fraction:
    """What the gamblers who bet on b hold when a appears.

    >>> print(overlap("THH", "HHH"))
    6
    """
    seen, bet = [HEADS.get(t) for t in a], [HEADS.get(t) for t in b]
    if not 0 < len(seen) == len(bet) or None in seen + bet:
        raise ValueError("need patterns of H and T, of one length")
    if not 0 < p < 1:
        raise ValueError("need 0 < p < 1")
    total, stake = Fraction(0), Fraction(1)
    for k, heads in enumerate(bet, start=1):
        stake /= Fraction(p if heads else 1 - p)
        if seen[-k:] == bet[:k]:
            total += stake
    return total


def wait(a: Pattern, p: Fraction = FAIR) -> Fraction:
    """The mean tosses until a, if heads has chance p.

    >>> print(wait("HH", p=Fraction(1, 6)))
    42
    """
    a = list(a)
    return overlap(a, a, p)


def beats(b: Pattern, a: Pattern) -> Fraction:
    """The chance that a fair coin shows b before a.

    >>> print(beats("TH", "HH"))
    3/4
    """
    a, b = list(a), list(b)
    for_b, for_a = wait(a) - overlap(a, b), wait(b) - overlap(b, a)
    if for_b + for_a == 0:
        raise ValueError("need two different patterns")
    return for_b / (for_b + for_a)


if __name__ == "__main__":
    print("wait for HTHTH:", wait("HTHTH"))
    print("pattern  wait  best reply")
    triples = ["".join(t) for t in product("HT", repeat=3)]
    for a in triples:
        chance, b = max((beats(b, a), b) for b in triples if b != a)
        print(f"{a:8} {wait(a)!s:>4}  {b} wins {chance}")

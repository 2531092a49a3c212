"""Every throw listed, and every deal followed."""

from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, product
from statistics import fmean

FACES = range(1, 7)


def rising() -> float:
    """List the throws of three dice."""
    return fmean(a < b < c for a, b, c in product(FACES, repeat=3))


def gap() -> float:
    """List the throws of two dice."""
    return fmean(abs(a - b) for a, b in product(FACES, repeat=2))


def best_three_of_four() -> float:
    """List the throws of four dice, and drop the lowest of each."""
    return fmean(sum(sorted(throw)[1:]) for throw in product(FACES, repeat=4))


def before_seven(point: int) -> float:
    """Throw two dice again and again, until the point or a seven comes."""
    totals = [a + b for a, b in product(FACES, repeat=2)]
    win = 0.0
    for _ in range(200):
        win = fmean(1 if total == point else 0 if total == 7 else win for total in totals)
    return win


def craps() -> float:
    """Play on from each first throw."""
    totals = [a + b for a, b in product(FACES, repeat=2)]
    return fmean(1 if t in (7, 11) else 0 if t in (2, 3, 12) else before_seven(t) for t in totals)


def three_of_a_kind() -> float:
    """After each first throw, try every set of dice to keep, and take the best."""

    @cache
    def success(kept: tuple[int, ...]) -> float:
        return fmean(len({*kept, *rest}) == 1 for rest in product(FACES, repeat=3 - len(kept)))

    throws = product(FACES, repeat=3)
    return fmean(max(success(kept) for size in range(4) for kept in combinations(throw, size)) for throw in throws)


def never_falling() -> float:
    """List the throws of five dice."""
    return fmean(a <= b <= c <= d <= e for a, b, c, d, e in product(FACES, repeat=5))


def lands_on_six() -> float:
    """List the sequences of six rolls, which always reach square 6 or pass it."""
    return fmean(6 in accumulate(rolls) for rolls in product(FACES, repeat=6))


def rolls_to_square_six() -> float:
    """List the sequences of six rolls, keep those that land on square 6, and note when."""
    routes = (list(accumulate(rolls)) for rolls in product(FACES, repeat=6))
    return fmean(route.index(6) + 1 for route in routes if 6 in route)


def suits_in_hand() -> Fraction:
    """Deal five cards one by one, and count the suits."""

    def deal(cards: int, suits: int) -> Fraction:
        if cards == 5:
            return Fraction(suits)
        new = Fraction(13 * (4 - suits), 52 - cards)
        return new * deal(cards + 1, suits + 1) + (1 - new) * deal(cards + 1, suits)

    return deal(0, 0)


def an_ace_each() -> float:
    """Put the aces in every four places of a pack that is dealt in blocks of 13."""
    return fmean((a // 13, b // 13, c // 13, d // 13) == (0, 1, 2, 3) for a, b, c, d in combinations(range(52), 4))


def two_aces_given_one() -> float:
    """List the hands of two cards that hold an ace. The aces are cards 0 to 3."""
    return fmean(max(hand) < 4 for hand in combinations(range(52), 2) if min(hand) < 4)


def two_aces_given_spade() -> float:
    """List the hands of two cards that hold the ace of spades, which is card 0."""
    return fmean(max(hand) < 4 for hand in combinations(range(52), 2) if 0 in hand)


@cache
def colours_guessed(red: int = 3, black: int = 3) -> float:
    """Try both guesses before each card, and take the better."""
    if red == 0 or black == 0:
        return red + black
    later = red * colours_guessed(red - 1, black) + black * colours_guessed(red, black - 1)
    return (max(red, black) + later) / (red + black)


@cache
def until_every_suit(cards: int = 0, suits: int = 0) -> Fraction:
    """Turn up cards one by one, until the fourth suit shows."""
    if suits == 4:
        return Fraction(cards)
    new = Fraction(13 * (4 - suits), 52 - cards)
    old = (1 - new) * until_every_suit(cards + 1, suits) if new < 1 else 0
    return new * until_every_suit(cards + 1, suits + 1) + old

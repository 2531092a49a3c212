"""Conditioning, done by listing the outcomes and striking out those that do not fit the evidence."""

from fractions import Fraction
from itertools import product


def ill_among_positives(r: float, s: float, c: float) -> float:
    """Divide a population by health and by test result, and keep those who test positive."""
    people = {}
    for ill, correct in product((True, False), repeat=2):
        accuracy = s if ill else c
        result = "positive" if ill == correct else "negative"
        people[ill, result] = (r if ill else 1 - r) * (accuracy if correct else 1 - accuracy)
    return people[True, "positive"] / sum(share for (_, result), share in people.items() if result == "positive")


def eleventh_head() -> Fraction:
    """List eleven tosses of each coin in the jar, side by side, and keep those that start with ten heads."""
    kept = heads = 0
    for sides, coins in (("HH", 1), ("HT", 999)):
        for tosses in product(sides, repeat=11):
            if "T" not in tosses[:10]:
                kept += coins
                heads += coins * (tosses[10] == "H")
    return Fraction(heads, kept)


def favourite_door() -> Fraction:
    """List the car's door and the host's whim, and keep the games in which he opens door 3."""
    cars = []
    for car, whim in product((1, 2, 3), (2, 3, 3, 3)):
        allowed = [door for door in (2, 3) if door != car]
        if (whim if whim in allowed else allowed[0]) == 3:
            cars.append(car)
    return Fraction(cars.count(2), len(cars))


def tuesday_boy() -> Fraction:
    """List every pair of children by sex and weekday, and keep those with a boy born on day 2."""
    children = list(product(("boy", "girl"), range(7)))
    kept = [pair for pair in product(children, repeat=2) if ("boy", 2) in pair]
    return Fraction(sum(elder[0] == younger[0] == "boy" for elder, younger in kept), len(kept))

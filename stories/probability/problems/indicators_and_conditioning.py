"""Whole outcomes listed, with no indicators and no conditioning."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations, product
from statistics import fmean, pvariance

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray


def pairs_out_of_order() -> float:
    """Shelve seven volumes in every order."""
    return fmean(sum(a > b for a, b in combinations(shelf, 2)) for shelf in permutations(range(7)))


def taller_than_neighbours() -> float:
    """Line up eight people in every order."""
    rows = ((0, *row, 0) for row in permutations(range(1, 9)))
    return fmean(sum(row[i - 1] < row[i] > row[i + 1] for i in range(1, 9)) for row in rows)


def mixed_neighbours() -> float:
    """Seat 8 traders and 7 quants in every pattern."""
    rows = ([seat in quants for seat in range(15)] for quants in combinations(range(15), 7))
    return fmean(sum(a != b for a, b in pairwise(row)) for row in rows)


def unpecked() -> list[int]:
    """Let twelve chicks in a ring peck in every way, and count those that escape."""
    return [12 - len({(i + side) % 12 for i, side in enumerate(sides)}) for sides in product((-1, 1), repeat=12)]


def unpecked_mean() -> float:
    """The mean number of chicks that escape."""
    return fmean(unpecked())


def unpecked_variance() -> float:
    """The variance of the number of chicks that escape."""
    return pvariance(unpecked())


def pairings(things: Sequence[int]) -> Iterator[list[tuple[int, int]]]:
    """Every way to split the things into pairs."""
    if not things:
        yield []
    for other in things[1:]:
        for rest in pairings([thing for thing in things[1:] if thing != other]):
            yield [(things[0], other), *rest]


def crossings() -> float:
    """Pair ten points of a circle in every way, and count the chords that cross."""
    return fmean(sum(a < c < b < d for (a, b), (c, d) in combinations(chords, 2)) for chords in pairings(range(10)))


def loops() -> float:
    """Tie the ends of five strings in every way, and count the loops."""
    counts = []
    for knots in pairings(range(10)):
        loop_of = list(range(5))
        for a, b in knots:
            old, new = loop_of[a // 2], loop_of[b // 2]
            loop_of = [new if loop == old else loop for loop in loop_of]
        counts.append(len(set(loop_of)))
    return fmean(counts)


def quicksort() -> float:
    """Sort every order of six numbers with the first as pivot, and count the comparisons."""

    def comparisons(numbers: Sequence[int]) -> int:
        if not numbers:
            return 0
        pivot, *rest = numbers
        return len(rest) + comparisons([x for x in rest if x < pivot]) + comparisons([x for x in rest if x > pivot])

    return fmean(map(comparisons, permutations(range(6))))


def first_of_three_dice() -> float:
    """List the throws of three dice that total 14."""
    return fmean(throw[0] for throw in product(range(1, 7), repeat=3) if sum(throw) == 14)


def three_tunnels(rng: Generator) -> NDArray[np.int64]:
    """Send walkers down random tunnels until each is out, and add up their hours."""
    hours, lost = np.zeros(20_000, np.int64), np.arange(20_000)
    while len(lost):
        walk = rng.choice([2, 3, 5], len(lost))
        hours[lost] += walk
        lost = lost[walk != 2]
    return hours


def next_sector() -> float:
    """Stop the wheel at each safe sector, and look at the next."""
    bust = [True, True, False, False, False, False]
    return fmean(not bust[(i + 1) % 6] for i in range(6) if not bust[i])


def siblings() -> float:
    """Ask every child in four families."""
    families = ["a", "bc", "def", "ghij"]
    return fmean(len(set(family) - {child}) for family in families for child in family)


def deuce() -> tuple[float, float]:
    """Follow the lead point by point: the probability of winning, and the mean number of points."""
    behind, level, ahead, won, points = 0.0, 1.0, 0.0, 0.0, 0.0
    for _ in range(200):
        points += behind + level + ahead
        won += 0.6 * ahead
        behind, level, ahead = 0.4 * level, 0.6 * behind + 0.4 * ahead, 0.6 * level
    return won, points


def twice_broken(rng: Generator) -> NDArray[np.float64]:
    """Break two sticks twice each. Half the squared difference of what is left has the variance as its mean."""
    first, second = rng.uniform(0, rng.random((2, 20_000)))
    return (first - second) ** 2 / 2

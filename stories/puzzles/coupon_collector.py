"""Collections, followed through the states of what is held."""

from fractions import Fraction
from functools import cache
from itertools import product
from statistics import fmean

import numpy as np
from numpy.typing import NDArray


def one_draw(n: int) -> NDArray[np.float64]:
    """The probabilities of moving between 0, ..., n - 1 kinds held. What a row lacks is that of finishing."""
    held = np.arange(n)
    return np.diag(held / n) + np.diag(1 - held[:-1] / n, 1)


def draws(n: int, start: int = 0, stop: int | None = None) -> float:
    """Solve the first-step equations for the expected draws from start kinds to stop, or to all n."""
    step = one_draw(n)[:stop, :stop]
    return np.linalg.solve(np.eye(len(step)) - step, np.ones(len(step)))[start]


def variance_of_draws(n: int) -> float:
    """Solve the first-step equations for the wait's mean, and then for its mean square."""
    step = one_draw(n)
    mean = np.linalg.solve(np.eye(n) - step, np.ones(n))
    square = np.linalg.solve(np.eye(n) - step, 1 + 2 * step @ mean)
    return square[0] - mean[0] ** 2


def done_within(t: int, n: int) -> float:
    """Make t draws from an empty album, and see how much probability has finished."""
    held = np.zeros(n + 1)
    held[0] = 1
    for _ in range(t):
        found = held * (1 - np.arange(n + 1) / n)
        held += np.roll(found, 1) - found
    return held[n]


def faces_in_six_rolls() -> float:
    """Count the different faces in every run of six rolls."""
    return fmean(len(set(rolls)) for rolls in product(range(6), repeat=6))


@cache
def rolls_for_colours(seen: frozenset[str] = frozenset()) -> Fraction:
    """Solve the first-step equation of each set of colours, on a die with faces RRRGGB."""
    new = [face for face in "RRRGGB" if face not in seen]
    return Fraction(6 + sum(rolls_for_colours(seen | {face}) for face in new), len(new)) if new else Fraction(0)

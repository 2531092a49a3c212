"""Waits and races for patterns, by a Markov chain on how much of a pattern is held."""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

Pattern = str | ArrayLike


def spell(pattern: Pattern) -> str:
    """Write 1 as H and 0 as T."""
    return pattern if isinstance(pattern, str) else "".join("TH"[int(side)] for side in np.ravel(pattern))


def race(patterns: list[str], letters: dict[str, Fraction]) -> tuple[Fraction, Fraction]:
    """The expected tosses until some pattern appears, and the probability that it is the first in the list."""
    states = sorted({pattern[:k] for pattern in patterns for k in range(len(pattern))})
    rows = np.full((len(states), len(states) + 2), Fraction(0))
    for i, state in enumerate(states):
        rows[i, i] += 1
        rows[i, -2] += 1
        for letter, probability in letters.items():
            held = state + letter
            while held not in states + patterns:
                held = held[1:]
            if held in states:
                rows[i, states.index(held)] -= probability
            elif held == patterns[0]:
                rows[i, -1] += probability
    for i in range(len(states) - 1, 0, -1):  # eliminate every state but the start, in exact fractions
        rows[:i] -= np.outer(rows[:i, i], rows[i] / rows[i, i])
    return rows[0, -2] / rows[0, 0], rows[0, -1] / rows[0, 0]


def tosses(a: Pattern, p: Fraction = Fraction(1, 2)) -> Fraction:
    """The expected tosses until the pattern, if heads has probability p."""
    return race([spell(a)], {"H": p, "T": 1 - p})[0]


def comes_first(b: Pattern, a: Pattern) -> Fraction:
    """The probability that a fair coin gives b before a."""
    return race([spell(b), spell(a)], dict.fromkeys("HT", Fraction(1, 2)))[1]


def keystrokes(word: str) -> Fraction:
    """The expected random capital letters until the word."""
    return race([word], dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZ", Fraction(1, 26)))[0]

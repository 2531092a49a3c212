"""Waits for a six, followed roll by roll until almost no game is left."""

from itertools import product

import numpy as np


def first_player_wins() -> float:
    """Pass the die back and forth, and credit each six to whoever rolled it."""
    wins, alive = [0.0, 0.0], 1.0
    for roll in range(300):
        wins[roll % 2] += alive / 6
        alive -= alive / 6
    return wins[0]


def both_have_a_six() -> float:
    """Solve the equations for the rounds left, in the states: nobody has had a six, only you, only I."""
    step = np.zeros((4, 4))
    for state, yours, mine in product(range(4), range(1, 7), range(1, 7)):
        step[state, state | (yours == 6) | 2 * (mine == 6)] += 1 / 36
    return float(np.linalg.solve(np.eye(3) - step[:3, :3], np.ones(3))[0])


def rolls_if_all_even() -> float:
    """Follow the games in which no odd face has come, and average the lengths of those that end."""
    alive, kept, rolls = 1.0, 0.0, 0.0
    for length in range(1, 60):
        faces = {face: alive / 6 for face in range(1, 7) if face % 2 == 0}
        ended = faces.pop(6)
        alive, kept, rolls = sum(faces.values()), kept + ended, rolls + length * ended
    return rolls / kept

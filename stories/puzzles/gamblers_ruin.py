"""A walk between two absorbing states, by its first-step equations."""

import numpy as np


def solve(k: int, N: int, p: float, at_target: float, each_round: float) -> float:
    """The expected reward from k coins, with one reward for reaching N and another for each round played."""
    equations, rewards = np.eye(N + 1), np.zeros(N + 1)
    rewards[N] = at_target
    for coins in range(1, N):
        equations[coins, coins + 1] = -p
        equations[coins, coins - 1] = p - 1
        rewards[coins] = each_round
    return np.linalg.solve(equations, rewards)[k]


def reaches_target(k: int, N: int, p: float) -> float:
    """The probability of reaching N before 0."""
    return solve(k, N, p, at_target=1, each_round=0)


def rounds(k: int, N: int, p: float) -> float:
    """The expected number of rounds."""
    return solve(k, N, p, at_target=0, each_round=1)


def falls_off_cliff() -> float:
    """Follow the walker for 1,000 steps, after which a fall is too unlikely to show in a float."""
    place = np.zeros(1003)
    place[1], fallen = 1, 0.0
    for _ in range(1000):
        place = 2 / 3 * np.roll(place, 1) + 1 / 3 * np.roll(place, -1)
        fallen += place[0]
        place[0] = 0
    return fallen

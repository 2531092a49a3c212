"""Decision processes, solved by trying every policy."""

from fractions import Fraction
from itertools import product

import numpy as np


def best_value(P: np.ndarray, R: np.ndarray, gamma: float, s: int) -> float:
    """Solve for every policy's values, and take the best in state s."""
    m = len(P)
    n = np.size(R) // m
    P, R = np.reshape(P, (m, n, n)), np.reshape(R, (n, m))
    best, states = -np.inf, np.arange(n)
    for policy in map(list, product(range(m), repeat=n)):
        moves, rewards = P[policy, states], R[states, policy]
        best = max(best, np.linalg.solve(np.eye(n) - gamma * moves, rewards)[s - 1])
    return float(best)


def rerolls(sides: int, gamma: float) -> float:
    """Try every set of faces to keep, and take the best mean value."""
    faces, best = np.arange(1, sides + 1), 0.0
    for keep in map(np.array, product([0, 1], repeat=sides)):
        moves = np.outer(1 - keep, np.ones(sides)) / sides
        V = np.linalg.solve(np.eye(sides) - gamma * moves, keep * faces)
        best = max(best, float(V.mean()))
    return best


def back_and_forth() -> float:
    """Walk between the two rooms, adding up discounted rewards."""
    return sum(0.9**t * (1 if t % 2 == 0 else 3) for t in range(400))


def sweeps_needed() -> int:
    """Sweep one state that pays 1, until within 1% of its value."""
    value = sum(0.99**t for t in range(5000))
    V, sweeps = 0.0, 0
    while value - V > value / 100:
        V, sweeps = 1 + 0.99 * V, sweeps + 1
    return sweeps


def best_looking() -> Fraction:
    """Average the largest of three estimates, each -1 or 1."""
    return Fraction(sum(map(max, product([-1, 1], repeat=3))), 8)

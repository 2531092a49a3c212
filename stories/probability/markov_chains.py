"""Chains followed path by path, or step by step. States are counted from 1 where the page names them."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike, NDArray


def over_all_paths(M: ArrayLike, i: int, j: int, t: int) -> float:
    """Add up the probabilities of all the paths of t steps from i to j."""
    moves = np.atleast_2d(M)
    paths = ((i - 1, *between, j - 1) for between in product(range(len(moves)), repeat=t - 1))
    return float(sum(moves[path[:-1], path[1:]].prod() for path in paths))


def steps_until(M: ArrayLike, i: int, j: int) -> float:
    """Solve the first-step equations for the mean number of steps, at least one, from i to j."""
    misses = np.array(M, float, ndmin=2)
    misses[:, j - 1] = 0
    return float(np.linalg.solve(np.eye(len(misses)) - misses, np.ones(len(misses)))[i - 1])


def where_the_bets_end() -> NDArray[np.float64]:
    """Play 200 fair bets from one pound and from two, and see how often you hold nothing, or three."""
    moves = np.array([[2, 0, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 0, 2]]) / 2
    return np.asarray(np.linalg.matrix_power(moves, 200)[1:3, [0, 3]], float)


def broken_days() -> float:
    """Follow a new machine for a thousand days."""
    broken = 0.0
    for _ in range(1000):
        broken = 0.02 * (1 - broken) + (1 - 0.4) * broken
    return broken


def ant_on_a_cube() -> float:
    """Walk on all eight corners, each written as three bits, of which an edge flips one."""
    return steps_until([[((a ^ b).bit_count() == 1) / 3 for b in range(8)] for a in range(8)], 1, 8)


def wet_walks() -> float:
    """Follow the umbrellas through 500 walks, and take the probability of getting wet on the last."""
    here, wet = [0.0, 0.0, 1.0], 0.0
    for _ in range(500):
        there, wet = [0.0, 0.0, 0.0], 0.0
        for umbrellas, rain in product(range(3), (False, True)):
            carried = rain and umbrellas > 0
            there[2 - umbrellas + carried] += here[umbrellas] / 2
            wet += (rain and not carried) * here[umbrellas] / 2
        here = there
    return wet


def knight_returns() -> float:
    """Solve the equations of all 64 squares."""
    squares = list(product(range(8), repeat=2))
    legal = np.array([[abs((a - c) * (b - d)) == 2 for c, d in squares] for a, b in squares])
    return steps_until(legal / legal.sum(axis=1, keepdims=True), 1, 1)

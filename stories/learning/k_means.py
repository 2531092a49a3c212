from fractions import Fraction
from itertools import permutations, product

import numpy as np


def _settled_loss(points: list[list[float]], start: list[list[float]]) -> float:
    X, centres = np.array(points), np.array(start, float)
    for _ in range(20):
        squares = ((X[:, None] - centres) ** 2).sum(axis=2)
        centres = np.array([X[squares.argmin(axis=1) == j].mean(axis=0) for j in range(len(centres))])
    return float(squares.min(axis=1).sum())


def loss_of_five_numbers() -> float:
    """Assign and average 1, 2, 6, 7 and 14, from the centres 1 and 2."""
    return _settled_loss([[1], [2], [6], [7], [14]], [[1], [2]])


def rectangle_goes_wrong(width: float) -> float:
    """Run from each pair of corners of a rectangle of height 1, weighted as k-means++ draws them."""
    corners: list[list[float]] = [[x, y] for x, y in product((0, width), (0, 1))]
    runs = [
        ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2, _settled_loss(corners, [a, b])) for a, b in permutations(corners, 2)
    ]
    best = min(loss for _, loss in runs)
    return sum(weight for weight, loss in runs if loss > best) / sum(weight for weight, _ in runs)


def a_seed_in_every_cluster() -> Fraction:
    """List the clusters that five independent seeds can fall in, and count the lists with no repeat."""
    return Fraction(sum(len(set(seeds)) == 5 for seeds in product(range(5), repeat=5)), 5**5)

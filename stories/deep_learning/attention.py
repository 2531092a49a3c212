import math

import numpy as np


def spread_of_a_score() -> float:
    """Build the distribution of the score, for entries of +1 or -1."""
    p = np.ones(1)
    for _ in range(64):
        p = np.convolve(p, [0.5, 0, 0.5])
    return math.sqrt(p @ np.arange(-64, 65) ** 2)


def share_leaked() -> float:
    """Apply the faulty mask to a matrix of scores, then softmax."""
    weights = np.exp(np.tril(np.full((10, 10), 2)))
    weights /= weights.sum(axis=1, keepdims=True)
    return float(weights[0, 1:].sum())


def output_of_two_machines() -> float:
    """Attend to five keys that would give the two reports."""
    scores, values = [1, 1, 1, 2, 2], [7, 9, 14, 3, 5]
    return float(np.average(values, weights=np.exp(scores)))

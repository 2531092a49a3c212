import math

import numpy as np


def lstm_parameters() -> int:
    """Build the arrays of each part, and add up their sizes."""
    shapes = [(200, 100), (200, 200), (200,)]
    return sum(np.empty(shape).size for _ in "ifgo" for shape in shapes)


def steps_to_fade() -> int:
    """Follow a gradient through one unit at rest, the worst case."""
    h, gradient, steps = 0.0, 1.0, 0
    while gradient >= 0.01:
        h = math.tanh(0.9 * h)
        gradient, steps = gradient * 0.9 * (1 - h * h), steps + 1
    return steps


def bias_for_a_half_life() -> float:
    """Run the cell for 100 steps, and bisect on the bias."""
    low, high = 0.0, 20.0
    for _ in range(60):
        bias, cell = (low + high) / 2, 1.0
        for _ in range(100):
            cell /= 1 + math.exp(-bias)
        low, high = (bias, high) if cell < 0.5 else (low, bias)
    return low


def largest_entry() -> float:
    """Multiply the Jacobians out, until they have died away."""
    W = np.array([[0.9, 1], [0, 0.9]])
    return max(np.linalg.matrix_power(W, t).max() for t in range(300))

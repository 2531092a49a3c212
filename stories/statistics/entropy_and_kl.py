"""Surprise, averaged outcome by outcome."""

import numpy as np
from numpy.typing import NDArray


def first_loss() -> float:
    """The mean loss over all labels of a softmax whose 1,000 scores are zero."""
    weights = np.exp(np.zeros(1000))
    return float(-np.log(weights / weights.sum()).mean())


def wait_for_a_head() -> float:
    """The entropy in bits of the number of tosses up to the first head."""
    p = np.cumprod(np.full(100, 0.5))
    return float(-p @ np.log2(p))


def twice_the_rate(rng: np.random.Generator) -> NDArray[np.float64]:
    """Logarithms of the true density over the model's, at waits drawn from the truth."""
    x = rng.exponential(size=20_000)
    return np.log(np.exp(-x) / (2 * np.exp(-2 * x)))


def noisy_wire() -> float:
    """The divergence in bits between the table of input and output and the product of its margins."""
    joint = np.array([[0.9, 0.1], [0.1, 0.9]]) / 2
    return float(np.sum(joint * np.log2(joint / np.outer(joint.sum(axis=1), joint.sum(axis=0)))))

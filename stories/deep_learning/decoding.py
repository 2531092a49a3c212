from collections.abc import Sequence
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray


def speculative_output(p: Sequence[float], q: Sequence[float], i: int) -> float:
    """Follow every draft to its acceptance or its redraw."""
    output, redraw = np.zeros(len(p)), np.maximum(np.subtract(p, q), 0)
    for x, drafted in enumerate(q):
        accepted = min(1, p[x] / drafted) if drafted else 0
        output[x] += drafted * accepted
        if redraw.any():
            output += drafted * (1 - accepted) * redraw / redraw.sum()
    return float(output[i - 1])


def perplexity_of_three() -> float:
    """Exponentiate the mean loss."""
    return float(np.exp(-np.log([1 / 2, 1 / 4, 1 / 64]).mean()))


def favourite_after_filters() -> float:
    """Scale the logits, then keep tokens up to the threshold."""
    weights = np.exp(np.log([0.4, 0.3, 0.2, 0.1]) / 0.5)
    kept: list[float] = []
    while sum(kept) < 0.8 * weights.sum():
        kept.append(weights[len(kept)])
    return kept[0] / sum(kept)


def tokens_for_each_pass() -> float:
    """Try every pattern of acceptances."""
    return sum(
        prod(0.8 if ok else 0.2 for ok in fates) * ([*fates, False].index(False) + 1)
        for fates in product([True, False], repeat=4)
    )


def faulty_redraw() -> float:
    """Follow every draft to its acceptance or its redraw."""
    p, q, output = np.array([0.5, 0.5]), [0.9, 0.1], np.zeros(2)
    for x, drafted in enumerate(q):
        accepted = min(1, p[x] / drafted)
        output[x] += drafted * accepted
        output += drafted * (1 - accepted) * p
    return float(output[0])


def third_wins_with_noise(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Add the noise, and take the largest."""
    noise = -np.log(-np.log(rng.random((10_000, 3))))
    return (np.log([1, 2, 5]) + noise).argmax(axis=1) == 2

"""Candidates in every order. The higher number is the better candidate."""

from collections.abc import Sequence
from itertools import permutations
from statistics import fmean

import numpy as np
from numpy.typing import NDArray


def hired(order: Sequence[int], k: int) -> int | None:
    """Let k pass, then take the first who beats them all."""
    return next((merit for merit in order[k:] if merit > max(order[:k])), None)


def hires_best(k: int, n: int) -> float:
    """Apply the rule to every order of n candidates."""
    return fmean(hired(order, k) == n - 1 for order in permutations(range(n)))


def best_rule(n: int) -> float:
    """Try every number to let pass."""
    return max(hires_best(k, n) for k in range(1, n))


def records(rng: np.random.Generator) -> NDArray[np.int64]:
    """Interview ten candidates, and count those who are the best so far."""
    merit = rng.random((5000, 10))
    return (merit == np.maximum.accumulate(merit, axis=1)).sum(axis=1)


def half_pass(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Let 50 of 100 pass, take the first who beats them, and see whether that is the best."""
    merit = rng.random((5000, 100))
    better = merit > merit[:, :50].max(axis=1, keepdims=True)
    return better.any(axis=1) & (better.argmax(axis=1) == merit.argmax(axis=1))

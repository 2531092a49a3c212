"""Samples drawn, and then sorted."""

from itertools import product
from statistics import fmean

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array = NDArray[np.float64]
SAMPLES = 20_000


def kth_longest(k: int, m: int, rng: Generator) -> Array:
    """Break a unit stick into m pieces, and measure the kth longest."""
    cuts = np.sort(rng.random((SAMPLES, m - 1)))
    return np.sort(np.diff(cuts, prepend=0, append=1))[:, -k]


def longest_of_three(rng: Generator) -> Array:
    """Break a unit stick at two points, and measure the longest piece."""
    return kth_longest(1, 3, rng)


def all_pieces_exceed(m: int, x: float, rng: Generator) -> NDArray[np.bool_]:
    """Break a unit stick into m pieces, and see whether the shortest exceeds x."""
    return kth_longest(m, m, rng) > x


def median_is_held() -> float:
    """Put ten values on either side of a median of zero in every way, and look at the second and the ninth."""
    return fmean(sorted(sides)[1] < 0 < sorted(sides)[8] for sides in product((-1, 1), repeat=10))


def range_of_five(rng: Generator) -> Array:
    """Draw five uniforms, and subtract the least from the greatest."""
    return np.ptp(rng.random((SAMPLES, 5)), axis=1)


def median_of_three() -> float:
    """Put three numbers in every choice of quarters, and see whether the middle one is in the first."""
    return fmean(sorted(quarters)[1] == 0 for quarters in product(range(4), repeat=3))


def runs_needed() -> int:
    """Add runs until, 95 times in 100, one of them has passed the 95th percentile."""
    passed, runs = 0.0, 0
    while passed < 0.95:
        passed, runs = passed + (1 - passed) * 0.05, runs + 1
    return runs


def calls_apart(rng: Generator) -> NDArray[np.bool_]:
    """Place three calls in an hour, and see whether all are ten minutes apart."""
    a, b, c = rng.uniform(0, 60, (3, SAMPLES))
    return (abs(a - b) >= 10) & (abs(a - c) >= 10) & (abs(b - c) >= 10)


def slice_with_the_cherry(rng: Generator) -> Array:
    """Make four cuts from the centre of a cake, and measure the slice that holds a cherry."""
    cuts = rng.random((SAMPLES, 4))
    cherry = 0.3
    return ((cuts - cherry) % 1).min(axis=1) + ((cherry - cuts) % 1).min(axis=1)

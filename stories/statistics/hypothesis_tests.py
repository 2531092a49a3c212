"""Experiments repeated under the null hypothesis, or under an alternative."""

from fractions import Fraction
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray


def lopsided_ten() -> Fraction:
    """List ten tosses, and count those with nine or more of one face."""
    return Fraction(sum(not 1 < sum(tosses) < 9 for tosses in product((0, 1), repeat=10)), 2**10)


def lucky_taster() -> Fraction:
    """List the choices of four cups out of eight, of which the first four are the right ones."""
    choices = list(combinations(range(8), 4))
    return Fraction(sum(sum(cup < 4 for cup in choice) >= 3 for choice in choices), len(choices))


def clean_split() -> Fraction:
    """Deal 1 to 6 into two threes in every way, and count the gaps as wide as that of 1, 2, 3 against 4, 5, 6."""
    gaps = [abs(21 - 2 * sum(group)) for group in combinations(range(1, 7), 3)]
    return Fraction(sum(gap >= gaps[0] for gap in gaps), len(gaps))


def false_among_significant(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Test ideas of which a tenth work, and see which of the significant ones do not."""
    works = rng.random(50_000) < 0.1
    return ~works[rng.random(len(works)) < np.where(works, 0.8, 0.05)]

from collections import Counter
from fractions import Fraction
from itertools import product
from math import log2

import numpy as np
from numpy.typing import NDArray


def two_draws_differ() -> Fraction:
    """Try every ordered pair, with replacement, from a node with 5, 3 and 2 rows of its classes."""
    return Fraction(sum(a != b for a, b in product("aaaaabbbcc", repeat=2)), 100)


def gain_of_an_identifier() -> float:
    """The mutual information, in bits, between row number and class, in eight rows with classes of 4, 2 and 2."""
    labels = "aaaabbcc"
    n, sizes = len(labels), Counter(labels)
    return sum(log2((1 / n) / (1 / n * sizes[label] / n)) / n for label in labels)


def error_of_a_full_tree(rng: np.random.Generator) -> NDArray[np.float64]:
    """With one feature, pure leaves copy the nearest training label. Score that on new rows."""
    x, x_new = rng.random((2, 2000, 20))
    y, y_new = rng.random((2, 2000, 20)) < 0.9
    nearest = np.abs(x_new[:, :, None] - x[:, None]).argmin(axis=2)
    return np.mean(np.take_along_axis(y, nearest, axis=1) != y_new, axis=1)


def price_that_prunes_xor() -> Fraction:
    """Raise the price of a leaf, in steps of 1/600, until no subtree of the XOR tree costs less than its root."""

    def cost(leaves: list[str], alpha: Fraction) -> Fraction:
        mixed = (Fraction(sum(a != b for a, b in product(leaf, repeat=2)), 4 * len(leaf)) for leaf in leaves)
        return sum(mixed, alpha * len(leaves))

    subtrees = [left + right for left, right in product([["01"], ["0", "1"]], [["10"], ["1", "0"]])]
    prices = (Fraction(step, 600) for step in range(600))
    return next(a for a in prices if all(cost(["0110"], a) <= cost(tree, a) for tree in subtrees))

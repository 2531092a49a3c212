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


def depth_for_a_straight_line() -> int:
    """Cut every leaf of 256 evenly spaced targets where it helps most, until a thousandth of the error is left."""

    def error(leaves: list[NDArray[np.float64]]) -> float:
        return float(sum(len(leaf) * leaf.var() for leaf in leaves))

    y = np.linspace(0, 1, 256)
    leaves, depth = [y], 0
    while error(leaves) > error([y]) / 1000:
        cuts = (min(([leaf[:i], leaf[i:]] for i in range(1, len(leaf))), key=error) for leaf in leaves)
        leaves, depth = [side for cut in cuts for side in cut], depth + 1
    return depth


def price_that_prunes_xor() -> Fraction:
    """Raise the price of a leaf, in steps of 1/600, until no subtree of the XOR tree costs less than its root."""

    def cost(leaves: list[str], alpha: Fraction) -> Fraction:
        mixed = (Fraction(sum(a != b for a, b in product(leaf, repeat=2)), 4 * len(leaf)) for leaf in leaves)
        return sum(mixed, alpha * len(leaves))

    subtrees = [left + right for left, right in product([["01"], ["0", "1"]], [["10"], ["1", "0"]])]
    prices = (Fraction(step, 600) for step in range(600))
    return next(a for a in prices if all(cost(["0110"], a) <= cost(tree, a) for tree in subtrees))

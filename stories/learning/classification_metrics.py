from fractions import Fraction
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

POSITIVES, NEGATIVES = [9, 8, 6], [7, 6, 3, 2, 1]


def _pairs_in_order(positives: list[int], negatives: list[int]) -> Fraction:
    halves = [(a > b) + (a >= b) for a, b in product(positives, negatives)]
    return Fraction(sum(halves), 2 * len(halves))


def eight_scores() -> Fraction:
    """Compare each of three positives with each of five negatives. A tie counts a half."""
    return _pairs_in_order(POSITIVES, NEGATIVES)


def yes_or_no_scores() -> Fraction:
    """Compare ten positives, of which eight score 1, with ten negatives, of which three do."""
    return _pairs_in_order([1] * 8 + [0] * 2, [1] * 3 + [0] * 7)


def f1_of_flagging_all() -> Fraction:
    """Flag all of 100 rows, of which 20 are positive, and take the harmonic mean of precision and recall."""
    flagged = labels = [1] * 20 + [0] * 80
    precision, recall = Fraction(sum(flagged), len(flagged)), Fraction(sum(flagged), sum(labels))
    return 2 / (1 / precision + 1 / recall)


def rate_before_thinning() -> Fraction:
    """Find the share of clicks among 1,100 rows that are half clicks once nine non-clicks in ten are dropped."""
    return next(Fraction(clicks, 1100) for clicks in range(1100) if clicks == len(range(clicks, 1100, 10)))


def area_under_the_curve(a: ArrayLike, b: ArrayLike) -> float:
    """Lower a threshold through the scores of the positives a and the negatives b, and add up the trapezia."""
    a, b = np.ravel(a), np.ravel(b)
    thresholds = [np.inf, *np.unique(np.r_[a, b])[::-1]]
    return float(np.trapezoid([np.mean(a >= t) for t in thresholds], [np.mean(b >= t) for t in thresholds]))

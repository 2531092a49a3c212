from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from snippets.statistics.permutation_test import permutation_test


@pytest.mark.parametrize("origin", [0, 1e6])
def test_ties_that_rounding_would_split_against_exact_arithmetic(origin):
    pool = [1, 2, 3, 3, 4, 7, 1]
    gaps = [abs(Fraction(sum(order[:3]), 3) - Fraction(sum(order[3:]), 4)) for order in permutations(pool)]
    tenths = origin + np.divide(pool, 10)
    assert permutation_test(tenths[:3], tenths[3:]) == pytest.approx(np.mean([gap >= gaps[0] for gap in gaps]))


def test_random_shuffles_of_medians_against_scipy_on_every_split():
    x, y = np.random.default_rng(0).normal([[0], [1]], 1, (2, 7))
    exact = stats.permutation_test(
        (x, y), lambda a, b, axis: abs(np.median(a, axis) - np.median(b, axis)), alternative="greater"
    )
    assert permutation_test(x, y, np.median, shuffles=2000) == pytest.approx(exact.pvalue, abs=0.02)


def test_the_observed_split_counts_so_p_is_never_zero():
    assert permutation_test(range(30), range(100, 130), shuffles=99) == 1 / 100


def test_equal_values_are_no_evidence():
    assert permutation_test([0.1] * 3, [0.1] * 7) == 1


@pytest.mark.parametrize("arguments", [([], [1]), ([[1]], [1]), ([1], [2], np.mean, 0)])
def test_bad_input_is_refused(arguments):
    with pytest.raises(ValueError, match="need"):
        permutation_test(*arguments)

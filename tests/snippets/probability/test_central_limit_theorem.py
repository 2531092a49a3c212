import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.central_limit_theorem import law_of_sum, normal_tail


def test_three_dice_against_enumeration():
    totals = [a + b + c for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]
    assert law_of_sum([0] + [1 / 6] * 6, 3) == pytest.approx(np.bincount(totals) / len(totals))


@given(st.integers(1, 100), st.floats(0.01, 0.99))
def test_a_sum_of_trials_is_binomial_even_in_the_tails(n, p):
    assert law_of_sum([1 - p, p], n) == pytest.approx(stats.binom.pmf(range(n + 1), n, p), rel=1e-10, abs=0)


@given(st.floats(-10, 10), st.integers(1, 1000), st.floats(-5, 5), st.floats(0.1, 10))
def test_normal_tail_against_scipy(z, n, mu, sigma):
    s = n * mu + z * sigma * n**0.5
    assert normal_tail(s, n, mu, sigma) == pytest.approx(stats.norm.sf(z), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("p", "n"), [([], 1), ([0.5], 1), ([2, -1], 1), ([math.nan], 1), ([[1]], 1), ([1], 0), ([1], 1.5), ([1], 10**6)]
)
def test_law_of_sum_refuses_arguments_outside_the_domain(p, n):
    with pytest.raises(ValueError, match=r"need|NaN"):
        law_of_sum(p, n)


@pytest.mark.parametrize(
    "arguments", [(0, 0, 0, 1), (0, 1.5, 0, 1), (0, 1, 0, 0), (math.nan, 1, 0, 1), (0, 1, math.inf, 1)]
)
def test_normal_tail_refuses_arguments_outside_the_domain(arguments):
    with pytest.raises(ValueError, match=r"need|NaN"):
        normal_tail(*arguments)


def test_float32_probabilities_do_not_drift_over_many_terms():
    assert law_of_sum(np.float32([1 / 3] * 3), 1000).sum() == pytest.approx(1, abs=1e-12)


def test_an_array_of_narrow_integers():
    s = np.uint8([10, 250])
    assert normal_tail(s, np.uint8(100), np.uint8(3), 9) == pytest.approx(stats.norm.sf([10, 250], 300, 90))


def test_a_term_with_many_values():
    assert law_of_sum([0.01] * 100, 2)[99] == pytest.approx(0.01)

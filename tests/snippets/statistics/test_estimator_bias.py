import statistics
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2

from snippets.statistics.estimator_bias import bias_variance_mse, normal_mse, variance


@given(st.lists(st.integers(-1000, 1000), min_size=2, max_size=20))
def test_variance_against_the_standard_library(x):
    assert variance(x) == pytest.approx(statistics.variance(x))
    assert variance(x, ddof=0) == pytest.approx(statistics.pvariance(x))


@pytest.mark.parametrize("n", [2, 3])
def test_it_is_unbiased_over_every_sample_of_dice(n):
    assert np.mean([variance(rolls) for rolls in product(range(1, 7), repeat=n)]) == pytest.approx(35 / 12)


@given(st.integers(2, 50), st.floats(0.5, 60))
def test_normal_mse_against_the_chi_squared_distribution(n, c):
    mean, spread = chi2.stats(n - 1, scale=1 / c)
    assert normal_mse(n, c) == pytest.approx(spread + (mean - 1) ** 2)
    assert normal_mse(n, c) >= normal_mse(n, n + 1)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: variance([1]), "below n"),
        (lambda: variance([1, 2], ddof=0.5), "whole"),
        (lambda: variance([1, np.inf]), "NaN"),
        (lambda: variance([], ddof=-1), "one or more"),
        (lambda: normal_mse(2.5, 1), "whole"),
        (lambda: normal_mse(1, 1), "n >= 2"),
        (lambda: normal_mse(5, 0), "c > 0"),
        (lambda: normal_mse(5, np.inf), "finite c"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()


def test_the_errors_of_dividing_by_n_over_every_pair_of_dice():
    estimates = np.array([np.var(rolls) for rolls in product(range(1, 7), repeat=2)])
    expected = -35 / 24, estimates.var(), np.mean((estimates - 35 / 12) ** 2)
    assert bias_variance_mse(estimates, 35 / 12) == pytest.approx(expected)


def test_a_far_origin():
    assert variance(2**52 + np.array([0, 1, 1])) == pytest.approx(1 / 3)

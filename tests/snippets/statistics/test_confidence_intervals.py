import math

import numpy as np
import pytest
from scipy import stats

from snippets.statistics.confidence_intervals import standard_error, t_interval, z_interval

READINGS = [2, 4, 4, 4, 5, 5, 7, 9]


@pytest.mark.parametrize("n", [2, 3, 4, 8, 60, 10_000])
@pytest.mark.parametrize("alpha", [1e-12, 0.05, 0.9])
def test_z_and_t_against_scipy_row_by_row(n, alpha):
    x = np.random.default_rng(n).normal(size=(3, n))
    mean, error = x.mean(axis=1), stats.sem(x, axis=1)
    assert standard_error(x) == pytest.approx(error)
    assert z_interval(x, 2, alpha) == pytest.approx(
        np.array(mean + np.c_[[-1, 1]] * stats.norm.isf(alpha / 2) * 2 / n**0.5)
    )
    assert t_interval(x, alpha) - mean == pytest.approx(
        np.c_[[-1, 1]] * stats.t.isf(alpha / 2, n - 1) * error, rel=1e-9
    )


def test_values_whose_squares_would_underflow():
    assert standard_error(np.multiply(READINGS, 1e-200)) / 1e-200 == pytest.approx(stats.sem(READINGS))


@pytest.mark.parametrize("function", [standard_error, t_interval, lambda x: z_interval(x, 1)])
@pytest.mark.parametrize("x", [[], 1, [1], [1, math.nan], [1, math.inf]])
def test_bad_samples_are_refused(function, x):
    with pytest.raises(ValueError, match=r"two or more|NaN"):
        function(x)


@pytest.mark.parametrize("function", [t_interval, z_interval, lambda x, alpha: z_interval(x, 2, alpha)])
@pytest.mark.parametrize("value", [0, -1, math.nan, math.inf])
def test_bad_levels_and_spreads_are_refused(function, value):
    with pytest.raises(ValueError, match="need"):
        function(READINGS, value)


def test_huge_values_and_a_far_origin():
    assert standard_error(np.multiply(READINGS, 1e200)) / 1e200 == pytest.approx(stats.sem(READINGS))
    assert standard_error(2**52 + np.array([0, 1, 1])) == pytest.approx(1 / 3)


def test_an_extreme_level_against_the_cauchy_quantile():
    assert t_interval([-1, 1], alpha=1e-200)[1] == pytest.approx(2 / math.pi * 1e200)


@pytest.mark.parametrize("alpha", [1, 95])
def test_a_level_of_one_or_more_is_refused(alpha):
    with pytest.raises(ValueError, match="alpha < 1"):
        t_interval(READINGS, alpha)
    with pytest.raises(ValueError, match="alpha < 1"):
        z_interval(READINGS, 2, alpha)

import math

import numpy as np
import pytest
from scipy import stats

from snippets.statistics.confidence_intervals import standard_error, t_interval, z_interval

READINGS = [2, 4, 4, 4, 5, 5, 7, 9]


@pytest.mark.parametrize("n", [2, 3, 4, 8, 60, 10_000])
@pytest.mark.parametrize("alpha", [1e-4, 0.05, 0.9])
def test_z_and_t_against_scipy_row_by_row(n, alpha):
    x = np.random.default_rng(n).normal(size=(3, n))
    mean, error = x.mean(axis=1), stats.sem(x, axis=1)
    assert standard_error(x) == pytest.approx(error)
    assert z_interval(x, 2, alpha) == pytest.approx(np.array(stats.norm.interval(1 - alpha, mean, 2 / n**0.5)))
    assert t_interval(x, alpha) - mean == pytest.approx(
        np.array(stats.t.interval(1 - alpha, n - 1, 0, error)), rel=1e-5
    )


def test_values_whose_squares_would_underflow():
    assert standard_error(np.multiply(READINGS, 1e-200)) / 1e-200 == pytest.approx(stats.sem(READINGS))


@pytest.mark.parametrize("function", [standard_error, t_interval, lambda x: z_interval(x, 1)])
@pytest.mark.parametrize("x", [[], 1, [1], [1, math.nan], [1, math.inf], [1, 1e200]])
def test_bad_samples_are_refused(function, x):
    with pytest.raises(ValueError, match="two or more"):
        function(x)


@pytest.mark.parametrize("function", [t_interval, z_interval, lambda x, alpha: z_interval(x, 2, alpha)])
@pytest.mark.parametrize("value", [0, -1, math.nan, math.inf])
def test_bad_levels_and_spreads_are_refused(function, value):
    with pytest.raises(ValueError, match="need"):
        function(READINGS, value)

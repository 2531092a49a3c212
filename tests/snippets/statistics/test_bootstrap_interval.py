import math

import numpy as np
import pytest
from scipy import stats

from snippets.statistics.bootstrap_interval import bootstrap

READINGS = [2, 4, 4, 4, 5, 5, 7, 9]


@pytest.mark.parametrize("alpha", [0.05, 0.1])
def test_against_the_exact_law_of_a_resampled_mean(alpha):
    total = np.polynomial.polynomial.polypow(np.bincount(READINGS) / 8, 8)
    exact = np.searchsorted(total.cumsum(), [alpha / 2, 1 - alpha / 2]) / 8
    assert bootstrap(READINGS, alpha=alpha, resamples=100_000) == pytest.approx(exact)


@pytest.mark.parametrize("statistic", [np.mean, np.median, np.std])
def test_against_scipy(statistic):
    x = np.random.default_rng(0).normal(10, 1, size=30)
    theirs = stats.bootstrap([x], statistic, method="percentile", rng=1).confidence_interval
    low, high = bootstrap(x, statistic, resamples=10_000)
    assert (low, high) == pytest.approx(theirs, abs=0.05 * (high - low))


@pytest.mark.parametrize("x", [[], 1, [1], [1, math.nan], [1, math.inf], [[1, 2], [3, 4]]])
def test_bad_samples_are_refused(x):
    with pytest.raises(ValueError, match="two or more"):
        bootstrap(x)


def test_a_statistic_that_some_resample_lacks_is_refused():
    def spread_unless_constant(rows, axis):
        return np.where(np.ptp(rows, axis) > 0, rows.std(axis), math.nan)

    with pytest.raises(ValueError, match="statistic"):
        bootstrap([1, 2], spread_unless_constant)


@pytest.mark.parametrize("name", ["alpha", "resamples"])
@pytest.mark.parametrize("value", [0, 1, -1, 100.5, math.nan, math.inf])
def test_bad_levels_and_counts_are_refused(name, value):
    with pytest.raises(ValueError, match=name):
        bootstrap(READINGS, **{name: value})

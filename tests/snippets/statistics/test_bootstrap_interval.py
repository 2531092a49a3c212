import math

import numpy as np
import pytest
from scipy import stats
from sklearn.datasets import load_breast_cancer

from snippets.statistics.bootstrap_interval import bootstrap

READINGS = [2, 4, 4, 4, 5, 5, 7, 9]


@pytest.mark.parametrize("alpha", [0.05, 0.1])
def test_against_the_exact_distribution_of_a_resampled_mean(alpha):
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
    with pytest.raises(ValueError, match=r"two or more|NaN"):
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


@pytest.mark.parametrize(("paired", "n"), [(True, 40), (False, 40), (False, 15)])
def test_two_samples_against_scipy(paired, n):
    def gain(x, y, axis):
        return y.mean(axis) - x.mean(axis)

    x, y = load_breast_cancer().data[:40, [0, 20]].T
    theirs = stats.bootstrap([x, y[:n]], gain, paired=paired, method="percentile", rng=1).confidence_interval
    low, high = bootstrap(x, gain, resamples=10_000, y=y[:n], paired=paired)
    assert (low, high) == pytest.approx(theirs, abs=0.05 * (high - low))


@pytest.mark.parametrize("y", [[1, 2], [1, 2, 3, 4]])
def test_pairs_need_samples_of_one_length(y):
    with pytest.raises(ValueError, match="one length"):
        bootstrap([1, 2, 3], y=y, paired=True)


def test_the_generator_decides_the_resamples():
    x = np.sqrt(np.arange(20))
    first, again, other = (bootstrap(x, rng=np.random.default_rng(seed)).tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_a_long_sample_is_resampled_a_few_rows_at_a_time():
    shapes = []

    def mean(rows, axis):
        shapes.append(rows.shape)
        return rows.mean(axis)

    bootstrap(np.arange(40_000), mean, resamples=40)
    assert sum(rows for rows, _ in shapes) == 40
    assert max(map(math.prod, shapes)) < 200_000


def test_each_tail_needs_a_resample():
    with pytest.raises(ValueError, match="resamples"):
        bootstrap(READINGS, alpha=0.05, resamples=39)

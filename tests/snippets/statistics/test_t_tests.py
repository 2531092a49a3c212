import numpy as np
import pytest
from scipy import stats

from snippets.statistics.t_tests import Result, one_sample, paired, welch


def same(result):
    return pytest.approx(Result(t=result.statistic, df=result.df, p=result.pvalue), rel=1e-7, abs=0)


@pytest.mark.parametrize("n", [2, 3, 30, 100_000])
@pytest.mark.parametrize("t", [1e-4, 0.9, 1.01, 2, 25])
def test_one_sample_against_scipy_from_the_centre_to_the_far_tail(n, t):
    x = np.random.default_rng(n).normal(size=n)
    mu = x.mean() - t * stats.sem(x)
    assert one_sample(x, mu) == same(stats.ttest_1samp(x, mu))


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_two_samples_against_scipy(unit):
    x, y = np.random.default_rng(0).normal([[0], [1]], [[1], [3]], (2, 12))
    assert paired(x * unit, y * unit) == same(stats.ttest_rel(x, y))
    assert welch(x * unit, y[:5] * unit) == same(stats.ttest_ind(x, y[:5], equal_var=False))


def test_welch_with_one_constant_sample_is_a_one_sample_test():
    assert welch([1, 2, 6], [0.1] * 7) == same(stats.ttest_1samp([1, 2, 6], 0.1))


def test_no_effect_at_all():
    assert one_sample([-1, 1]).p == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: one_sample([1]),
        lambda: one_sample([0.1] * 7),
        lambda: welch([1, 1], [2, 2]),
        lambda: paired([1, 2], [1]),
    ],
)
def test_samples_with_no_standard_error_are_refused(call):
    with pytest.raises(ValueError, match="need"):
        call()


def test_a_value_with_no_partner_is_refused():
    with pytest.raises(ValueError, match="shapes"):
        paired([1, 2], [1, 2, 4])

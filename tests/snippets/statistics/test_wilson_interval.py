import math

import numpy as np
import pytest
from scipy import stats

from snippets.statistics.wilson_interval import Interval, coverage, wald, wilson


@pytest.mark.parametrize(("k", "n"), [(0, 1), (0, 10), (7, 10), (10, 10), (3, 500), np.int32([5e4, 1e5])])
@pytest.mark.parametrize("alpha", [0.001, 0.05, 0.5])
def test_both_intervals_against_scipy(k, n, alpha):
    m, w = wilson(k, n, alpha)
    assert (m - w, m + w) == pytest.approx(stats.binomtest(k, n).proportion_ci(1 - alpha, method="wilson"))
    trials = np.arange(n) < k
    assert wald(k, n, alpha) == pytest.approx((trials.mean(), stats.norm.isf(alpha / 2) * trials.std() / n**0.5))


@pytest.mark.parametrize("n", [1, 10, 11, 5000])
@pytest.mark.parametrize("p", [0.001, 0.05, 0.5, 0.9])
def test_wilson_covers_when_the_score_test_accepts(n, p):
    law, counts = stats.binom(n, p), np.arange(n + 1)
    accepted = abs(counts - law.mean()) <= stats.norm.isf(0.025) * law.std()
    assert coverage(wilson, n, p) == pytest.approx(law.pmf(counts[accepted]).sum())


def test_an_interval_that_ignores_the_data_covers_always_or_never():
    def fixed(k, n):
        return Interval(centre=0.5, reach=0.1)

    assert (coverage(fixed, 10, 0.45), coverage(fixed, 10, 0.3)) == pytest.approx((1, 0))


@pytest.mark.parametrize("function", [wald, wilson])
@pytest.mark.parametrize("arguments", [(0, 0), (-1, 5), (6, 5), (1.5, 5), (1, math.inf), (1, 5, 0), (1, 5, math.nan)])
def test_arguments_outside_the_domain_are_refused(function, arguments):
    with pytest.raises(ValueError, match="need"):
        function(*arguments)


@pytest.mark.parametrize(("n", "p"), [(0, 0.5), (10**6 + 1, 0.5), (2.5, 0.5), (10, 1), (10, math.nan)])
def test_coverage_refuses_arguments_outside_the_domain(n, p):
    with pytest.raises(ValueError, match="need"):
        coverage(wilson, n, p)


def test_the_ends_are_probabilities():
    assert wilson(7, 10).ends == pytest.approx(stats.binomtest(7, 10).proportion_ci(method="wilson"))
    assert (wald(1, 10).ends[0], wald(9, 10).ends[1]) == (0, 1)

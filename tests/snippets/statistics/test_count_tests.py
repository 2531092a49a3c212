import numpy as np
import pytest
from scipy import stats

from snippets.statistics.count_tests import binomial_test, goodness_of_fit, independence


@pytest.mark.parametrize("p", [0.5, 0.25, 0.03])
def test_every_count_against_scipy(p):
    assert [binomial_test(k, 23, p) for k in range(24)] == pytest.approx(
        [stats.binomtest(k, 23, p).pvalue for k in range(24)], rel=1e-9, abs=0
    )


@pytest.mark.parametrize(
    ("k", "n", "p"), [(50_010_000, 10**8, 0.5), (3, 10**7, 1e-6), (0, 10**6, 0.5), (4000, 10**4, 0.5)]
)
def test_many_trials_against_scipy(k, n, p):
    assert binomial_test(k, n, p) == pytest.approx(stats.binomtest(k, n, p).pvalue, rel=1e-7, abs=0)


@pytest.mark.parametrize("cells", [2, 3, 6, 2001])
def test_goodness_of_fit_against_scipy(cells):
    shares = np.linspace(1, 2, cells)
    counts = np.random.default_rng(0).poisson(30 * shares)
    expected = shares * counts.sum() / shares.sum()
    assert goodness_of_fit(counts, shares) == pytest.approx(tuple(stats.chisquare(counts, expected)))


@pytest.mark.parametrize(
    "table",
    [
        [[30, 20], [20, 30]],
        [[10, 20], [20, 40]],
        [[500, 9, 30], [8, 400, 0]],
        [[9, 8, 30, 7], [12, 40, 9, 9], [7, 7, 7, 30]],
    ],
)
def test_independence_against_scipy(table):
    assert independence(table) == pytest.approx(stats.chi2_contingency(table, correction=False)[:2], rel=1e-9, abs=0)


@pytest.mark.parametrize(
    "table", [[[1, 2], [3, 4]], [[50, 0], [50, 0]], [[20.5, 30], [30, 20]], [[-1, 90], [90, 90]], [[30, 30]], [30, 30]]
)
def test_tables_that_are_too_thin_or_not_counts_are_refused(table):
    with pytest.raises(ValueError, match="need"):
        independence(table)


@pytest.mark.parametrize("arguments", [(4, 3), (-1, 3), (0.6, 100), (1, 3, 0), (1, 3, 1)])
def test_bad_trials_are_refused(arguments):
    with pytest.raises(ValueError, match="need"):
        binomial_test(*arguments)

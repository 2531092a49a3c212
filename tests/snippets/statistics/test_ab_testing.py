import numpy as np
import pytest
from scipy import stats

from snippets.statistics.ab_testing import Readout, cuped, means, proportions, sample_size, sample_size_for_rates


@pytest.mark.parametrize(
    ("k_a", "n_a", "k_b", "n_b"), [(1000, 20_000, 1100, 20_000), (900, 9000, 300, 9500), (4000, 5000, 33_000, 41_000)]
)
def test_proportions_against_scipy(k_a, n_a, k_b, n_b):
    test = proportions(k_a, n_a, k_b, n_b, alpha=0.1)
    table = stats.chi2_contingency([[k_a, n_a - k_a], [k_b, n_b - k_b]], correction=False)
    users = stats.ttest_ind(1.0 * (np.arange(n_b) < k_b), 1.0 * (np.arange(n_a) < k_a), equal_var=False)
    assert test.p == pytest.approx(table.pvalue, rel=1e-9, abs=0)
    assert (test.low, test.high) == pytest.approx(users.confidence_interval(0.9), abs=1e-5)


def test_means_against_welch():
    rng = np.random.default_rng(0)
    a, b = rng.exponential(1, 20_000), rng.exponential(1.02, 9000)
    welch = stats.ttest_ind(b, a, equal_var=False)
    assert means(a, b) == pytest.approx(
        Readout(b.mean() - a.mean(), *welch.confidence_interval(), welch.pvalue), abs=1e-4
    )


def test_cuped_leaves_the_residuals_of_one_pooled_line_and_keeps_its_input():
    rng = np.random.default_rng(0)
    x = rng.normal(5, 1, 300)
    y = 2 * x + rng.normal(size=300)
    adjusted = np.concatenate(cuped(y[:100], y[100:], x[:100], x[100:]))
    assert adjusted - y.mean() == pytest.approx(y - np.polyval(np.polyfit(x, y, 1), x))


@pytest.mark.parametrize(("alpha", "power"), [(0.05, 0.8), (0.01, 0.95)])
def test_the_sample_size_is_the_least_with_that_power(alpha, power):
    n = sample_size(3, -0.2, alpha, power)
    fewer, enough = stats.norm.sf(stats.norm.isf(alpha / 2), loc=0.2 / 3 * np.sqrt([(n - 1) / 2, n / 2]))
    assert fewer < power <= enough


def test_simulated_tests_of_that_size_have_that_power():
    n = sample_size_for_rates(0.05, 0.06)
    counts = np.random.default_rng(0).binomial(n, [0.05, 0.06], (10_000, 2))
    assert np.mean([proportions(a, n, b, n).p < 0.05 for a, b in counts]) == pytest.approx(0.8, abs=0.012)


@pytest.mark.parametrize(
    "arguments",
    [(0, 900, 3, 900), (900, 900, 899, 900), (60, 50, 9, 50), (0, 0, 9, 50), (5.5, 100, 50, 100), (20, 50, 20, 50, 95)],
)
def test_too_few_events_and_impossible_counts_are_refused(arguments):
    with pytest.raises(ValueError, match="need"):
        proportions(*arguments)


@pytest.mark.parametrize(
    "call",
    [
        lambda: means(range(99), range(100)),
        lambda: means([0.1] * 100, [0.3] * 100),
        lambda: sample_size(1, 0),
        lambda: sample_size(1, 1, power=80),
        lambda: sample_size_for_rates(5, 6),
    ],
)
def test_small_arms_and_bad_designs_are_refused(call):
    with pytest.raises(ValueError, match="need"):
        call()

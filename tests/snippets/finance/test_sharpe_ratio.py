import numpy as np
import pytest
from scipy import linalg, stats

from snippets.finance.sharpe_ratio import max_drawdown, scaling, sharpe, standard_error

X = np.random.default_rng(0).normal(0.002, 0.05, (60, 3))


def test_sharpe_is_the_t_statistic_over_the_root_of_the_years():
    assert sharpe(X, 12) == pytest.approx(stats.ttest_1samp(X, 0).statistic / np.sqrt(5))


def test_standard_error_against_the_formula_in_skew_and_kurtosis():
    x = np.exp(10 * X) - 0.5
    s = x.mean(0) / x.std(0)
    variance = 1 + s**2 / 2 - s * stats.skew(x) + s**2 * stats.kurtosis(x) / 4
    assert standard_error(x, 12) == pytest.approx(np.sqrt(12 * variance / 60))


def test_standard_error_against_the_spread_of_smoothed_records():
    true = np.random.default_rng(1).normal(0.2, 1, (1001, 1000))
    x = true[1:] + true[:-1]
    assert standard_error(x, lags=15).mean() == pytest.approx(sharpe(x).std(), rel=0.07)
    assert standard_error(x).mean() < 0.8 * sharpe(x).std()


def test_one_lag_has_half_weight():
    x = [1, 1, -1, -1]  # the products at lag 1 add up to 1
    assert standard_error(x, 1, lags=1) == pytest.approx(np.sqrt(4 + 1) / 4)


@pytest.mark.parametrize("n", [1, 3, 12])
def test_scaling_against_the_covariance_matrix(n):
    rho = 0.4 ** np.arange(12)
    assert scaling(n, rho[1:]) == pytest.approx(n / np.sqrt(linalg.toeplitz(rho[:n]).sum()))


def test_drawdown_against_every_pair_of_days():
    wealth = np.vstack([np.ones(3), np.cumprod(1 + X, axis=0)])
    falls = [1 - wealth[j] / wealth[i] for j in range(61) for i in range(j + 1)]
    assert max_drawdown(X) == pytest.approx(np.max(falls, axis=0))


def test_drawdown_at_its_ends():
    assert max_drawdown([0.1, 0.2]) == 0
    assert max_drawdown([-1, 0.5]) == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: sharpe([0.1] * 3),
        lambda: sharpe([0.1]),
        lambda: sharpe(X, 0),
        lambda: standard_error(X, lags=60),
        lambda: scaling(0),
        lambda: scaling(3, [-1]),
        lambda: max_drawdown([-5, 3]),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match=r"need|no returns"):
        call()

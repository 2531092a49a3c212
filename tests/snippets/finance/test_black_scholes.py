import numpy as np
import pytest
from scipy import stats

from snippets.finance.black_scholes import implied_volatility, price


@pytest.mark.parametrize("put", [False, True])
@pytest.mark.parametrize("K", [30, 100, 400])
def test_against_the_integral_of_the_payoff(K, put):
    final = stats.lognorm(0.25 * 2**0.5, scale=100 * np.exp((0.05 - 0.02 - 0.25**2 / 2) * 2))
    mean = final.expect(lambda s: abs(s - K), **{"ub" if put else "lb": K}, epsabs=0)
    assert price(100, K, 0.05, 0.25, 2, 0.02, put) == pytest.approx(np.exp(-0.1) * mean, rel=1e-7)


def test_with_no_time_or_no_volatility_the_payoff_is_left():
    assert price([90, 100, 110], 100, 0.05, 0.2, 0).tolist() == [0, 0, 10]
    assert price([90, 110], 100, 0.05, 0, 1, put=True) == pytest.approx([100 * np.exp(-0.05) - 90, 0])


@pytest.mark.parametrize("put", [False, True])
def test_implied_volatility_undoes_the_price(put):
    K, sigma, T = np.meshgrid([80, 100, 125], [0.15, 0.6, 3], [0.1, 1, 5])
    V = price(100, K, -0.01, sigma, T, 0.03, put)
    assert implied_volatility(V, 100, K, -0.01, T, 0.03, put) == pytest.approx(sigma, rel=1e-7)


def test_implied_volatility_far_out_of_the_money_and_near_expiry():
    V = price(100, 150, 0.05, 0.3, 1 / 252)
    assert 0 < V < 1e-90
    assert implied_volatility(V, 100, 150, 0.05, 1 / 252) == pytest.approx(0.3)


@pytest.mark.parametrize(("V", "T"), [(49, 1), (50, 1), (50 + 1e-14, 1), (np.float32(50.000004), 1), (100, 1), (60, 0)])
def test_a_price_that_fixes_no_volatility_is_refused(V, T):
    with pytest.raises(ValueError, match="bounds"):
        implied_volatility(V, 100, 50, 0, T)


@pytest.mark.parametrize("bad", [(0, 1, 0, 1, 1), (1, 0, 0, 1, 1), (1, 1, 0, -1, 1), (1, 1, 0, 1, -1)])
def test_bad_options_are_refused(bad):
    with pytest.raises(ValueError, match="need"):
        price(*bad)

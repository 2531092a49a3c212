import numpy as np
import pytest
from scipy import signal, stats

from snippets.processes.time_series import AR1, autocorrelation, dickey_fuller, fit, forecast, half_life

X = signal.lfilter([1], [1, -0.7], np.random.default_rng(0).normal(1, 2, 300))


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_the_fit_and_the_statistic_against_scipy(unit):
    line = stats.linregress(X[:-1], X[1:])
    residuals = X[1:] - line.intercept - line.slope * X[:-1]
    c, phi, sigma = fit(X * unit)
    assert (c / unit, phi, sigma / unit) == pytest.approx((line.intercept, line.slope, residuals.std(ddof=2)))
    assert dickey_fuller(X * unit, np.random.default_rng(0)) == pytest.approx(
        ((line.slope - 1) / line.stderr, 1 / 2000)
    )


def test_a_fit_forecasts_its_own_long_run():
    model = fit(X)
    assert model == pytest.approx(AR1(c=1, phi=0.7, sigma=2), abs=0.3)
    mean, sd = forecast(*model, last=X[-1], steps=200)
    assert (mean[-1], sd[-1]) == pytest.approx((X.mean(), X.std()), rel=0.02)


def test_autocorrelation_against_a_convolution():
    sums = signal.correlate(X - X.mean(), X - X.mean())[len(X) - 1 :]
    assert autocorrelation(X + 1e6, len(X) - 1) == pytest.approx(sums / sums[0], abs=1e-9)


@pytest.mark.parametrize("phi", [-0.5, 0, 0.9, 1])
def test_the_forecast_against_stepping_the_moments(phi):
    mean, variance = 7, 0
    for got in zip(*forecast(2, phi, 3, last=7, steps=4), strict=True):
        mean, variance = 2 + phi * mean, phi**2 * variance + 9
        assert got == pytest.approx((mean, variance**0.5))


def test_a_shock_halves_in_a_half_life():
    assert 0.9 ** half_life(0.9) == pytest.approx(0.5)


def test_p_values_of_random_walks_are_uniform():
    rng = np.random.default_rng(1)
    p = [dickey_fuller(rng.normal(size=30).cumsum(), rng)[1] for _ in range(200)]
    assert stats.kstest(p, "uniform").pvalue > 0.01


@pytest.mark.parametrize("x", [[1, 2, 3], [1, 1, 1, 2], [X, X], np.arange(9)])
def test_short_flat_and_noiseless_series_are_refused(x):
    with pytest.raises(ValueError, match="need"):
        dickey_fuller(x, np.random.default_rng(0))


@pytest.mark.parametrize("phi", [0, 1, -0.5])
def test_no_half_life_without_steady_decay(phi):
    with pytest.raises(ValueError, match="need"):
        half_life(phi)

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.normal import cdf, pdf, quantile, sample


@given(st.floats(-30, 30), st.floats(-100, 100), st.floats(0.01, 100))
def test_against_scipy_far_into_the_tails(z, mu, sigma):
    x = mu + sigma * z
    assert pdf(x, mu, sigma) == pytest.approx(stats.norm.pdf(x, mu, sigma), rel=1e-11, abs=0)
    assert cdf(x, mu, sigma) == pytest.approx(stats.norm.cdf(x, mu, sigma), rel=1e-11, abs=0)


def test_the_ends_of_the_line():
    assert (cdf(-math.inf), cdf(math.inf), pdf(math.inf), pdf(1e200)) == (0, 1, 0, 0)


def test_draws_follow_the_distribution():
    assert stats.kstest(sample(100, 15, 20_000, np.random.default_rng(0)), stats.norm(100, 15).cdf).pvalue > 0.001


@pytest.mark.parametrize(("mu", "sigma"), [(0, 0), (0, -1), (0, math.inf), (0, math.nan), (math.inf, 1), (math.nan, 1)])
def test_parameters_outside_the_domain_are_refused(mu, sigma):
    for function in pdf, cdf:
        with pytest.raises(ValueError, match="sigma > 0"):
            function(0, mu, sigma)
    with pytest.raises(ValueError, match="sigma > 0"):
        sample(mu, sigma, 1, np.random.default_rng(0))


@pytest.mark.parametrize("function", [pdf, cdf])
def test_nan_is_refused(function):
    with pytest.raises(ValueError, match="NaN"):
        function(math.nan)


def test_arrays_against_scipy():
    x, p = np.uint8([[0, 90], [100, 255]]), [1e-300, 0.3, 0.975]
    assert pdf(x, np.uint8(100), 15) == pytest.approx(stats.norm.pdf(x, 100, 15), rel=1e-12, abs=0)
    assert cdf(x, np.uint8(100), 15) == pytest.approx(stats.norm.cdf(x, 100, 15), rel=1e-12, abs=0)
    assert quantile(p, 100, 15) == pytest.approx(stats.norm.ppf(p, 100, 15))


def test_the_default_is_the_standard_normal():
    assert (pdf(1), cdf(1), quantile(0.9)) == pytest.approx((stats.norm.pdf(1), stats.norm.cdf(1), stats.norm.ppf(0.9)))


@pytest.mark.parametrize("p", [0, 1, 95])
def test_a_quantile_needs_a_probability(p):
    with pytest.raises(ValueError, match="p must be"):
        quantile(p)

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.poisson import cdf, pmf, sample


@given(st.sampled_from([1e-9, 0.5, 3, 1000, 10**6]), st.integers(-4, 20))
def test_pmf_against_scipy(lam, offset):
    k = round(lam) + offset
    assert pmf(k, lam) == pytest.approx(stats.poisson.pmf(k, lam), rel=1e-8, abs=0)


@pytest.mark.parametrize("k", range(8))
def test_pmf_is_the_limit_of_binomials(k):
    assert pmf(k, 3) == pytest.approx(stats.binom.pmf(k, 10**8, 3e-8), rel=1e-6)


@pytest.mark.parametrize("lam", [0.01, 3, 200, 10**6])
def test_draws_follow_the_distribution(lam):
    x = np.sort(sample(lam, 40_000, np.random.default_rng(0)))
    k = np.floor(lam + np.linspace(-3, 3, 20) * lam**0.5)
    assert np.searchsorted(x, k, "right") / x.size == pytest.approx(stats.poisson.cdf(k, lam), abs=0.01)


@pytest.mark.parametrize("lam", [0, -1, 10**8 + 1, math.nan, math.inf])
def test_a_mean_outside_the_domain_is_refused(lam):
    with pytest.raises(ValueError, match="0 < lam"):
        pmf(1, lam)
    with pytest.raises(ValueError, match="0 < lam"):
        sample(lam, 1, np.random.default_rng(0))


@pytest.mark.parametrize("k", [0.5, math.nan, math.inf])
def test_a_k_that_is_not_whole_is_refused(k):
    with pytest.raises(ValueError, match=r"whole|NaN"):
        pmf(k, 3)


@pytest.mark.parametrize("lam", [1e-3, 3, 2000, 10**5])
def test_arrays_against_scipy_far_into_the_tails(lam):
    k = np.round(lam + np.linspace(-25, 45, 71) * (1 + lam**0.5))
    assert pmf(k, lam) == pytest.approx(stats.poisson.pmf(k, lam), rel=1e-7, abs=1e-250)
    assert cdf(k, lam) == pytest.approx(stats.poisson.cdf(k, lam), rel=1e-7, abs=1e-250)


@pytest.mark.parametrize("lam", [10**6, 10**8])
def test_a_float32_mean_against_stirling(lam):
    assert pmf(lam, np.float32(lam)) == pytest.approx((2 * math.pi * lam) ** -0.5, rel=1e-6)


def test_the_cdf_reaches_exactly_one():
    assert cdf(10**7, 10**6) == 1

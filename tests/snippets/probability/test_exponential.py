import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.exponential import arrivals, cdf, pdf, sample


@given(st.integers(-10, 100), st.floats(0.001, 50))
def test_pdf_against_scipy(tenths, lam):
    assert pdf(tenths / 10, lam) == pytest.approx(stats.expon.pdf(tenths / 10, scale=1 / lam), rel=1e-11, abs=0)


def test_draws_follow_the_distribution():
    assert stats.kstest(sample(3, 20_000, np.random.default_rng(0)), stats.expon(scale=1 / 3).cdf).pvalue > 0.001


def test_arrivals_are_poisson_in_number_and_uniform_in_time():
    rng = np.random.default_rng(0)
    runs = [arrivals(1.5, 2, rng) for _ in range(3000)]
    counts = np.bincount([run.size for run in runs], minlength=12)[:12]
    assert counts.cumsum() / len(runs) == pytest.approx(stats.poisson.cdf(range(12), 3), abs=0.03)
    assert stats.kstest(np.concatenate(runs), stats.uniform(0, 2).cdf).pvalue > 0.001
    assert all((np.diff(run) > 0).all() for run in runs)


@pytest.mark.parametrize("lam", [0, -1, math.inf, math.nan])
def test_a_rate_outside_the_domain_is_refused(lam):
    with pytest.raises(ValueError, match="lam > 0"):
        pdf(1, lam)
    for function in sample, arrivals:
        with pytest.raises(ValueError, match="lam > 0"):
            function(lam, 1, np.random.default_rng(0))


@pytest.mark.parametrize("t", [-1, 1e8, math.inf, math.nan])
def test_a_span_outside_the_domain_is_refused(t):
    with pytest.raises(ValueError, match="t >= 0"):
        arrivals(1, t, np.random.default_rng(0))


def test_nan_is_refused():
    with pytest.raises(ValueError, match="NaN"):
        pdf(math.nan, 1)


def test_a_high_rate_does_not_overflow_before_time_zero():
    assert pdf(-1, 1e6) == 0


def test_arrays_against_scipy():
    t = np.array([-math.inf, -1e9, 0, 1e-30, 0.5, 100, math.inf])
    assert pdf(t, 3) == pytest.approx(stats.expon.pdf(t, scale=1 / 3), rel=1e-12, abs=0)
    assert cdf(t, 3) == pytest.approx(stats.expon.cdf(t, scale=1 / 3), rel=1e-12, abs=0)


@pytest.mark.parametrize("t", [0.5, 1, 2])
def test_arrivals_that_need_many_batches(t):
    class ShortWaits:
        def random(self, size):
            return np.full(size, 1 - math.exp(-0.07))

    assert arrivals(1, t, ShortWaits()) == pytest.approx(np.arange(0.07, t, 0.07))

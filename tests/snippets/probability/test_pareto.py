import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from snippets.probability.pareto import pdf, sample, share, tail, tail_index


def test_a_density_that_underflows_is_zero_and_not_nan():
    assert pdf(2e-320, 1e-320, 5000) == 0


@given(st.floats(-1, 1000), st.floats(0.01, 50), st.floats(0.1, 20))
def test_pdf_against_scipy(x, x_m, alpha):
    assert pdf(x, x_m, alpha) == pytest.approx(stats.pareto.pdf(x, alpha, scale=x_m), rel=1e-11, abs=0)


@pytest.mark.parametrize(("q", "alpha"), [(0.2, math.log(5, 4)), (0.01, 2), (0.5, 3), (1, 4)])
def test_share_against_integration(q, alpha):
    law = stats.pareto(alpha)
    held, _ = integrate.quad(lambda x: x * alpha / x ** (alpha + 1), law.isf(q), math.inf)
    assert share(q, alpha) == pytest.approx(held / law.mean())


@pytest.mark.parametrize("alpha", [0.5, 3])
def test_draws_follow_the_distribution(alpha):
    x = sample(30, alpha, 20_000, np.random.default_rng(0))
    assert stats.kstest(x, stats.pareto(alpha, scale=30).cdf).pvalue > 0.001


@pytest.mark.parametrize(("x_m", "alpha"), [(0, 1), (1, 0), (math.inf, 1), (1, math.inf), (math.nan, 1), (1, math.nan)])
def test_parameters_outside_the_domain_are_refused(x_m, alpha):
    with pytest.raises(ValueError, match="alpha > 0"):
        pdf(2, x_m, alpha)
    with pytest.raises(ValueError, match="alpha > 0"):
        sample(x_m, alpha, 1, np.random.default_rng(0))


@pytest.mark.parametrize(
    ("q", "alpha"), [(0.2, 1), (0.2, math.inf), (-0.1, 2), (1.1, 2), (math.nan, 2), (0.2, math.nan)]
)
def test_a_share_needs_a_fraction_and_a_finite_mean(q, alpha):
    with pytest.raises(ValueError, match=r"alpha > 1|NaN"):
        share(q, alpha)


def test_nan_and_overflow_are_refused():
    with pytest.raises(ValueError, match="NaN"):
        pdf(math.nan, 1, 1)
    with pytest.raises(ValueError, match="overflowed"):
        sample(1, 1e-4, 100, np.random.default_rng(0))


def test_arrays_against_scipy():
    x = [-1, 0, 29, 30, 60, 1e50, math.inf]
    assert pdf(x, 30, 3) == pytest.approx(stats.pareto.pdf(x, 3, scale=30), rel=1e-12, abs=0)
    assert tail(x, 30, 3) == pytest.approx(stats.pareto.sf(x, 3, scale=30), rel=1e-12, abs=0)
    assert share([0, 1], 1.5).tolist() == [0, 1]


def test_tail_index_against_scipy_on_the_values_in_the_tail():
    x = np.random.default_rng(0).lognormal(size=500).round(1)
    assert tail_index(x, 0.5) == pytest.approx(stats.pareto.fit(x[x >= 0.5], floc=0, fscale=0.5)[0])


@pytest.mark.parametrize(("x", "x_m"), [([1, 2], 2), ([1, 2], 3), ([1, 2], 0), ([1, math.inf], 1)])
def test_a_tail_index_needs_a_tail(x, x_m):
    with pytest.raises(ValueError, match="some above"):
        tail_index(x, x_m)

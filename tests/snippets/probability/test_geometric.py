import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.geometric import cdf, pmf, sample


@given(st.integers(-1, 60), st.integers(1, 100))
def test_pmf_against_scipy(k, percent):
    assert pmf(k, percent / 100) == pytest.approx(stats.geom.pmf(k, percent / 100), rel=1e-11, abs=0)


def test_a_tiny_p_is_not_rounded_away():
    assert pmf(10**18, 1e-18) == pytest.approx(1e-18 / math.e, rel=1e-12, abs=0)


@pytest.mark.parametrize("p", [1e-9, 1 / 6, 0.9, 1])
def test_draws_follow_the_distribution(p):
    x = np.sort(sample(p, 40_000, np.random.default_rng(0)))
    k = np.ceil(np.linspace(0, 4 / p, 20))
    assert np.searchsorted(x, k, "right") / x.size == pytest.approx(1 - (1 - p) ** k, abs=0.01)


@pytest.mark.parametrize(
    ("k", "p"), [(1, 0), (1, -0.1), (1, 1.1), (1, math.nan), (1.5, 0.5), (math.nan, 0.5), (math.inf, 0.5)]
)
def test_pmf_refuses_arguments_outside_the_domain(k, p):
    with pytest.raises(ValueError, match=r"need|NaN"):
        pmf(k, p)


@pytest.mark.parametrize("p", [0, 1e-30, 2, math.nan])
def test_sample_refuses_a_p_it_cannot_draw_from(p):
    with pytest.raises(ValueError, match=r"need|NaN"):
        sample(p, 1, np.random.default_rng(0))


@pytest.mark.parametrize("p", [1e-20, 0.3, 0.999])
def test_arrays_against_scipy(p):
    k = np.arange(-2, 40)
    assert pmf(k, p) == pytest.approx(stats.geom.pmf(k, p), rel=1e-11, abs=0)
    assert cdf(k, p) == pytest.approx(stats.geom.cdf(k, p), rel=1e-11, abs=0)


def test_certain_success_and_unsigned_counts():
    k = np.uint8([0, 1, 2])
    assert (pmf(k, 1).tolist(), cdf(k, 1).tolist()) == ([0, 1, 0], [0, 1, 1])

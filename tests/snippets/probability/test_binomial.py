import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.binomial import cdf, pmf, sample


def test_pmf_against_every_sequence_of_ten_flips():
    heads = [flips.bit_count() for flips in range(2**10)]
    assert [pmf(k, 10, 0.5) for k in range(-1, 12)] == pytest.approx([heads.count(k) / 2**10 for k in range(-1, 12)])


@given(st.sampled_from([0, 1, 7, 2000, 10**6]), st.sampled_from([0, 1e-9, 0.3, 0.999, 1]), st.integers(-3, 3))
def test_pmf_against_scipy_for_small_and_large_n(n, p, offset):
    k = round(n * p) + offset
    assert pmf(k, n, p) == pytest.approx(stats.binom.pmf(k, n, p), rel=1e-8, abs=0)


def test_draws_follow_the_distribution():
    x = np.sort(sample(12, 0.3, 40_000, np.random.default_rng(0)))
    k = np.arange(13)
    assert np.searchsorted(x, k, "right") / x.size == pytest.approx(stats.binom.cdf(k, 12, 0.3), abs=0.01)


@pytest.mark.parametrize(
    ("n", "p"), [(-1, 0.5), (2.5, 0.5), (10**8 + 1, 0.5), (math.nan, 0.5), (3, -0.1), (3, 2), (3, math.nan)]
)
def test_parameters_outside_the_domain_are_refused(n, p):
    with pytest.raises(ValueError, match="need whole"):
        pmf(1, n, p)
    with pytest.raises(ValueError, match="need whole"):
        sample(n, p, 1, np.random.default_rng(0))


@pytest.mark.parametrize("k", [0.5, math.nan, math.inf])
def test_a_k_that_is_not_whole_is_refused(k):
    with pytest.raises(ValueError, match=r"whole number k|NaN"):
        pmf(k, 3, 0.5)


@pytest.mark.parametrize(("n", "p"), [(0, 0.3), (200, 0), (200, 1), (200, 0.3), (10**5, 0.001), (10**6, 0.7)])
def test_arrays_against_scipy_far_into_the_tails(n, p):
    k = np.round(n * p + np.linspace(-25, 45, 71) * (1 + (n * p * (1 - p)) ** 0.5))
    assert pmf(k, n, p) == pytest.approx(stats.binom.pmf(k, n, p), rel=1e-7, abs=1e-250)
    assert cdf(k, n, p) == pytest.approx(stats.binom.cdf(k, n, p), rel=1e-7, abs=1e-250)


def test_narrow_types_and_the_largest_n():
    assert pmf(np.uint8([200]), np.uint8(255), np.float32(0.75)) == pytest.approx([stats.binom.pmf(200, 255, 0.75)])
    assert pmf(3 * 10**7, 10**8, 0.3) == pytest.approx(stats.binom.pmf(3 * 10**7, 10**8, 0.3), rel=1e-6)


def test_draws_of_many_trials():
    x = sample(10**5, 0.5, 10**4, np.random.default_rng(0))
    assert stats.kstest(x, stats.norm(50_000, 25_000**0.5).cdf).pvalue > 0.001

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.binomial import pmf, sample


def test_pmf_against_every_sequence_of_ten_flips():
    heads = [flips.bit_count() for flips in range(2**10)]
    assert [pmf(k, 10, 0.5) for k in range(-1, 12)] == pytest.approx([heads.count(k) / 2**10 for k in range(-1, 12)])


@given(st.sampled_from([0, 1, 7, 2000, 10**6]), st.sampled_from([0, 1e-9, 0.3, 0.999, 1]), st.integers(-3, 3))
def test_pmf_against_scipy_up_to_the_largest_n(n, p, offset):
    k = round(n * p) + offset
    assert pmf(k, n, p) == pytest.approx(stats.binom.pmf(k, n, p), rel=1e-8, abs=0)


def test_draws_follow_the_law():
    x = np.sort(sample(12, 0.3, 40_000, np.random.default_rng(0)))
    k = np.arange(13)
    assert np.searchsorted(x, k, "right") / x.size == pytest.approx(stats.binom.cdf(k, 12, 0.3), abs=0.01)


@pytest.mark.parametrize(
    ("n", "p"), [(-1, 0.5), (2.5, 0.5), (10**6 + 1, 0.5), (math.nan, 0.5), (3, -0.1), (3, 2), (3, math.nan)]
)
def test_parameters_outside_the_domain_are_refused(n, p):
    with pytest.raises(ValueError, match="need whole"):
        pmf(1, n, p)
    with pytest.raises(ValueError, match="need whole"):
        sample(n, p, 1, np.random.default_rng(0))


@pytest.mark.parametrize("k", [0.5, math.nan, math.inf])
def test_a_k_that_is_not_whole_is_refused(k):
    with pytest.raises(ValueError, match="whole number k"):
        pmf(k, 3, 0.5)

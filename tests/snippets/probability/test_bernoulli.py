import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.bernoulli import pmf, sample


@given(st.integers(-1, 2), st.integers(0, 100))
def test_pmf_against_scipy(k, percent):
    assert pmf(k, percent / 100) == pytest.approx(stats.bernoulli.pmf(k, percent / 100))


@pytest.mark.parametrize("p", [0, 0.01, 1 / 6, 0.9, 1])
def test_the_fraction_of_ones_drawn_is_p(p):
    x = sample(p, 20_000, np.random.default_rng(0))
    assert set(x) <= {0, 1}
    assert stats.binomtest(int(x.sum()), x.size, p).pvalue > 0.001


@pytest.mark.parametrize("p", [-0.1, 1.1, math.nan, math.inf])
def test_a_p_that_is_no_probability_is_refused(p):
    with pytest.raises(ValueError, match="0 <= p <= 1"):
        pmf(1, p)
    with pytest.raises(ValueError, match="0 <= p <= 1"):
        sample(p, 1, np.random.default_rng(0))


@pytest.mark.parametrize("k", [0.5, math.nan, math.inf])
def test_a_k_that_is_not_whole_is_refused(k):
    with pytest.raises(ValueError, match=r"whole|NaN"):
        pmf(k, 0.5)


def test_an_array_of_outcomes():
    assert pmf([[True, False]], 0.25).tolist() == [[0.25, 0.75]]

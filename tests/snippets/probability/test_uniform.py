import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from snippets.probability.uniform import cdf, pdf, roll, sample


@given(st.integers(-9, 9), st.integers(-5, 5), st.integers(1, 9))
def test_pdf_against_scipy(x, a, width):
    assert pdf(x, a, a + width) == pytest.approx(stats.uniform.pdf(x, a, width))


def test_draws_follow_the_distribution():
    assert stats.kstest(sample(4, 10, 20_000, np.random.default_rng(0)), stats.uniform(4, 6).cdf).pvalue > 0.001


@pytest.mark.parametrize("n", [2, 5, 6, 8, 33])
def test_every_face_is_equally_likely(n):
    faces, counts = np.unique(roll(n, 20_000, np.random.default_rng(0)), return_counts=True)
    assert faces.tolist() == list(range(1, n + 1))
    assert stats.chisquare(counts).pvalue > 0.001


def test_a_huge_die_has_no_modulo_bias():
    n = 3 * 2**60
    assert np.mean(roll(n, 20_000, np.random.default_rng(0)) <= n // 3) == pytest.approx(1 / 3, abs=0.015)


@pytest.mark.parametrize(("a", "b"), [(1, 1), (2, 1), (0, math.inf), (math.nan, 1), (-1e308, 1e308)])
def test_a_bad_interval_is_refused(a, b):
    with pytest.raises(ValueError, match="a < b"):
        pdf(0, a, b)
    with pytest.raises(ValueError, match="a < b"):
        sample(a, b, 1, np.random.default_rng(0))


def test_nan_is_refused():
    with pytest.raises(ValueError, match="NaN"):
        pdf(math.nan, 0, 1)


@pytest.mark.parametrize("n", [0, 2.5, 2**63, math.nan])
def test_an_impossible_die_is_refused(n):
    with pytest.raises(ValueError, match="whole"):
        roll(n, 1, np.random.default_rng(0))


def test_arrays_and_ends_whose_distance_overflows_their_type():
    x, a, b = np.int8([-120, -100, 0, 100, 120]), np.int8(-100), np.int8(100)
    assert pdf(x, a, b) == pytest.approx([0, 1 / 200, 1 / 200, 1 / 200, 0])
    assert cdf(x, a, b) == pytest.approx(stats.uniform.cdf(x, -100.0, 200))

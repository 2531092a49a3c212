import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom, norm

from snippets.statistics.maximum_likelihood import bernoulli_mle, normal_log_likelihood, normal_mle


@given(st.lists(st.integers(0, 1), min_size=1, max_size=30))
def test_bernoulli_against_a_grid_search(x):
    p = np.linspace(0, 1, 1001)
    assert bernoulli_mle(x) == pytest.approx(p[binom.pmf(sum(x), len(x), p).argmax()], abs=1e-3)


@given(st.integers(0, 10**6), st.integers(2, 20), st.floats(-5, 5), st.floats(0.01, 50))
def test_normal_against_scipy_and_any_rival(seed, n, mu, v):
    x = np.random.default_rng(seed).normal(1, 2, n)
    mean, deviation = norm.fit(x)
    assert normal_mle(x) == pytest.approx((mean, deviation**2))
    assert normal_log_likelihood(x, mu, v) == pytest.approx(norm.logpdf(x, mu, v**0.5).sum())
    assert normal_log_likelihood(x, mu, v) <= normal_log_likelihood(x, *normal_mle(x))


def test_the_variance_survives_a_far_origin():
    assert normal_mle(1e9 + np.array([2, 4, 4, 4, 5, 5, 7, 9])) == (1e9 + 5, 4)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: bernoulli_mle([]), "one or more"),
        (lambda: bernoulli_mle([0, 0.5]), "0 or 1"),
        (lambda: normal_mle([0.1, 0.1, 0.1]), "no maximum"),
        (lambda: normal_mle([1, np.nan]), "NaN"),
        (lambda: normal_mle([0, 1e-200]), "out of range"),
        (lambda: normal_mle([0, 1e200]), "out of range"),
        (lambda: normal_log_likelihood([1], 0, 0), "v > 0"),
        (lambda: normal_log_likelihood([1], np.inf, 1), "finite mu"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

import itertools
import math

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.puzzles.coupon_collector import cdf, mean, variance


def chances_of_being_done(n, draws):
    """Push the law of the number of kinds held forward, one draw at a time."""
    held = np.arange(n + 1) / n
    step = np.diag(held) + np.diag(1 - held[:-1], 1)
    law = np.eye(n + 1)[0]
    return np.array([0] + [(law := law @ step)[n] for _ in range(draws)])


@pytest.mark.parametrize("n", [1, 2, 6, 15])
def test_the_moments_against_the_whole_distribution(n):
    mass, draws = np.diff(chances_of_being_done(n, 600)), np.arange(1, 601)
    assert mean(n) == pytest.approx(mass @ draws)
    assert variance(n) == pytest.approx(mass @ (draws - mass @ draws) ** 2)


@pytest.mark.parametrize(("t", "n"), list(itertools.product([0, 1, 3, 6], [1, 3, 4])))
def test_cdf_against_every_run_of_draws(t, n):
    complete = sum(len(set(run)) == n for run in itertools.product(range(n), repeat=t))
    assert cdf(t, n) == complete / n**t


@given(st.integers(1, 100), st.integers(0, 50))
def test_cdf_keeps_its_digits_where_the_terms_cancel(n, spare):
    assert cdf(n + spare, n) == pytest.approx(chances_of_being_done(n, n + spare)[-1], rel=1e-11, abs=0)


@pytest.mark.parametrize("function", [mean, variance, lambda n: cdf(5, n), lambda t: cdf(t, 5)])
@pytest.mark.parametrize("value", [-1, 2.5, math.nan, math.inf])
def test_arguments_outside_the_domain_are_refused(function, value):
    with pytest.raises(ValueError, match="whole number"):
        function(value)


@pytest.mark.parametrize("n", [100, 10**4, 10**4 + 1, 2**64])
def test_many_coupons_against_mpmath(n):
    with mpmath.workdps(40):
        expected = n * mpmath.harmonic(n)
        spread = n**2 * (mpmath.zeta(2) - mpmath.zeta(2, n + 1)) - expected
    assert (mean(n), variance(n)) == pytest.approx((float(expected), float(spread)), rel=1e-14)


def test_cdf_of_many_coupons_against_the_gumbel_limit():
    n, c = 10**9, np.array([-1, 0, 3])
    assert cdf(np.round(n * (math.log(n) + c)), n) == pytest.approx(np.exp(-np.exp(-c)))
    assert cdf(2 * n, n) == 0


def test_cdf_near_the_smallest_float():
    assert cdf(700, 700) == math.factorial(700) / 700**700 > 0

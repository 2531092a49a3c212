import itertools
import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.puzzles.birthday_problem import p, p_approx, people_needed


@pytest.mark.parametrize(("n", "d"), list(itertools.product(range(6), range(1, 6))))
def test_p_against_every_assignment_of_birthdays(n, d):
    shared = sum(len(set(days)) < n for days in itertools.product(range(d), repeat=n))
    assert p(n, d) == pytest.approx(shared / d**n)


@given(st.integers(2, 200), st.sampled_from([365, 10**6, 2**64, 2**128]))
def test_p_against_exact_fractions_even_when_tiny(n, d):
    exact = 1 - Fraction(math.perm(d, n), d**n)
    assert p(n, d) == pytest.approx(float(exact), rel=1e-13, abs=0)


def test_whole_floats_count_as_whole_numbers():
    assert p(3.0, 4.0) == pytest.approx(5 / 8)


def test_a_numpy_count_does_not_overflow():
    assert p_approx(np.int32(100_000), 2**32) == pytest.approx(p(100_000, 2**32), rel=1e-4)


@given(st.integers(2, 300), st.integers(10**4, 10**12))
def test_the_approximation_is_a_close_lower_bound(n, d):
    assert p(n, d) * (1 - n / d) <= p_approx(n, d) <= p(n, d)


@pytest.mark.parametrize("function", [p, p_approx])
@pytest.mark.parametrize(("n", "d"), [(-1, 365), (5, 0), (2.5, 365), (math.nan, 365), (5, math.inf)])
def test_arguments_outside_the_domain_are_refused(function, n, d):
    with pytest.raises(ValueError, match="whole numbers"):
        function(n, d)


@pytest.mark.parametrize(
    ("n", "d"), [(10**5 + 1, 10**9), (10**5 + 1, 2**33), (2**32, 2**64), (10**9, 2**128), (10**6, 10**6)]
)
def test_many_people_against_log_gamma_in_high_precision(n, d):
    with mpmath.workdps(100):
        expected = -mpmath.expm1(mpmath.loggamma(d + 1) - mpmath.loggamma(d - n + 1) - n * mpmath.log(d))
    assert p(n, d) == pytest.approx(float(expected), rel=2e-14, abs=0)


@pytest.mark.parametrize("d", [1, 2, 4, 365])
@pytest.mark.parametrize("probability", [1e-9, 0.3, 0.5, 0.99])
def test_people_needed_against_exact_fractions(probability, d):
    expected = next(n for n in itertools.count() if 1 - Fraction(math.perm(d, n), d**n) >= probability)
    assert people_needed(probability, d) == expected


@pytest.mark.parametrize("probability", [0, 1, 50])
def test_people_needed_needs_a_probability(probability):
    with pytest.raises(ValueError, match="probability"):
        people_needed(probability)

import itertools
import math

import mpmath
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from snippets.puzzles.secretary_problem import cutoff, hire, success


@pytest.mark.parametrize("n", range(1, 7))
def test_success_against_every_order(n):
    orders = list(itertools.permutations(range(1, n + 1)))
    for k in range(n):
        hired = [next((merit for merit in order[k:] if merit > max(order[:k], default=0)), 0) for order in orders]
        assert success(k, n) == pytest.approx(hired.count(n) / len(orders))


@given(st.integers(1, 500))
@example(10)
def test_the_cutoff_earns_what_backward_induction_over_all_rules_does(n):
    value = 0
    for place in range(n, 0, -1):
        value += max(place / n - value, 0) / place
    assert success(cutoff(n), n) == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize(("k", "n"), [(-1, 5), (5, 5), (6, 5), (1.5, 5), (math.nan, 5), (1, math.inf)])
def test_success_refuses_arguments_outside_the_domain(k, n):
    with pytest.raises(ValueError, match="whole numbers"):
        success(k, n)


@pytest.mark.parametrize("n", [0, 2.5, math.nan, math.inf])
def test_cutoff_refuses_arguments_outside_the_domain(n):
    with pytest.raises(ValueError, match="whole number"):
        cutoff(n)


def test_the_tie_at_two_candidates_goes_to_the_smaller_cutoff():
    assert success(0, 2) == success(1, 2)
    assert cutoff(2) == 0


@pytest.mark.parametrize(("k", "n"), [(5, 10**4), (2000, 2001), (2000, 6000), (10**12 - 1, 10**12), (10**11, 10**12)])
def test_many_candidates_against_mpmath(k, n):
    with mpmath.workdps(40):
        expected = (mpmath.harmonic(n - 1) - mpmath.harmonic(k - 1)) * k / n
    assert success(k, n) == pytest.approx(float(expected), rel=1e-14, abs=0)
    assert cutoff(n) == pytest.approx(n / math.e, abs=1)


@pytest.mark.parametrize("n", range(1, 7))
def test_hire_succeeds_as_often_as_promised(n):
    orders = list(itertools.permutations(range(n)))
    assert sum(order[hire(order)] == n - 1 for order in orders) / len(orders) == pytest.approx(success(cutoff(n), n))


def test_equalling_the_best_so_far_is_not_enough():
    assert (hire([5, 5, 6, 7]), hire([9, 1, 9, 3])) == (2, 3)

import itertools
import math

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from snippets.puzzles.secretary_problem import cutoff, success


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


@pytest.mark.parametrize(("k", "n"), [(-1, 5), (5, 5), (1.5, 5), (math.nan, 5), (1, math.inf)])
def test_success_refuses_arguments_outside_the_domain(k, n):
    with pytest.raises(ValueError, match="whole numbers"):
        success(k, n)


@pytest.mark.parametrize("n", [0, 2.5, math.nan, math.inf])
def test_cutoff_refuses_arguments_outside_the_domain(n):
    with pytest.raises(ValueError, match="whole number"):
        cutoff(n)

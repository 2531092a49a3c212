import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.contributing.example import odd_sum


@given(st.integers(0, 1000))
def test_against_adding_them_up(n):
    assert odd_sum(n) == sum(range(1, 2 * n, 2))


@pytest.mark.parametrize("n", [-1, 2.5, float("nan")])
def test_arguments_outside_the_domain_are_refused(n):
    with pytest.raises(ValueError, match="whole number"):
        odd_sum(n)

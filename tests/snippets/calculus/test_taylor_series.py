import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.polynomial import Polynomial

from snippets.calculus.taylor_series import taylor


@pytest.mark.parametrize(
    ("f", "cycle"),
    [(math.exp, [1]), (math.sin, [0, 1, 0, -1]), (math.cos, [1, 0, -1, 0]), (math.sinh, [0, 1]), (math.cosh, [1, 0])],
)
@pytest.mark.parametrize("x", [-4, -0.3, 0, 2.5])
def test_a_long_series_is_the_function(f, cycle, x):
    assert taylor(cycle * 200, 0, x) == pytest.approx(f(x), rel=1e-12)


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=6), st.integers(-3, 3), st.integers(-3, 3))
def test_a_polynomial_is_its_own_series_about_any_point(coefficients, a, x):
    p = Polynomial(coefficients)
    assert taylor([p.deriv(k)(a) for k in range(6)], a, x) == pytest.approx(p(x), abs=1e-9)


def test_huge_terms_cancel_to_the_right_tiny_sum():
    assert taylor([1] * 200, 0, [-30, 1]) == pytest.approx([math.exp(-30), math.e], rel=1e-14, abs=0)


def test_derivatives_may_be_too_large_for_a_float():
    assert taylor([math.factorial(k) for k in range(200)], 0, 0.5) == pytest.approx(2)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (([], 0, 1), "list"),
        (([[1, 2]], 0, 1), "list"),
        (([1, math.nan], 0, 1), "NaN"),
        (([1], 0, math.inf), "too large"),
        (([1, 1, 1], 0, 1e200), "too large"),
    ],
)
def test_refusals(arguments, why):
    with pytest.raises(ValueError, match=why):
        taylor(*arguments)

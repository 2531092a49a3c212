import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.linalg import expm

from snippets.calculus.second_order_odes import general, roots, solve

quarters = st.integers(-16, 16).map(lambda k: k / 4)


@given(quarters, quarters, quarters, quarters, quarters)
@example(14, 49, 1, 2, 0.5)
@example(0, 0, 1, 2, 3)
@example(2, 1 + 1e-15, 1, 2, 3)
@example(2, 1 - 1e-15, 1, 2, 3)
@example(1e4, 1, 1, 0, 50)
@example(-1e4, 1, 1, 0, -50)
def test_solve_against_the_matrix_exponential(b, c, y0, v0, t):
    expected = (expm(t * np.array([[0, 1], [-c, -b]])) @ [y0, v0])[0]
    assert solve(b, c, y0, v0, t) == pytest.approx(expected, rel=1e-9, abs=1e-9)


@pytest.mark.parametrize(("b", "c", "y0", "v0"), [(3, 2, 5, -8), (14, 49, 2, -11), (2, 5, 2, 4)])
def test_each_case_from_its_starting_values(b, c, y0, v0):
    expected = (expm(0.7 * np.array([[0, 1], [-c, -b]])) @ [y0, v0])[0]
    assert general(b, c, 2, 3, 0.7) == pytest.approx(expected)


@pytest.mark.parametrize("rate", [-1, 1])
@pytest.mark.parametrize("t", [-30, 30])
def test_a_start_on_one_exponential_stays_on_it(rate, t):
    assert solve(0, -1, 1, rate, t) == pytest.approx(math.exp(rate * t), rel=1e-12, abs=0)


@given(quarters, quarters)
@example(1e9, 1)
def test_the_roots_have_the_right_sum_and_product(b, c):
    r, s = roots(b, c)
    assert (r + s, r * s) == pytest.approx((-b, c))
    assert r.real >= s.real


@pytest.mark.parametrize("kind", [float, np.float32])
def test_a_repeated_root_is_found_despite_rounding(kind):
    assert general(kind(0.2), kind(0.01), 1, 1, 10) == pytest.approx(11 / math.e)


@pytest.mark.parametrize(
    ("b", "c", "expected"),
    [(1e200, 1, (-1e-200, -1e200)), (1e-200, 0, (0, -1e-200)), (2, 1 - 2**-46, (-1 + 2**-23, -1 - 2**-23))],
)
def test_distinct_roots_stay_distinct(b, c, expected):
    assert roots(b, c) == pytest.approx(expected, rel=1e-12, abs=0)


def test_many_times_at_once():
    t = np.array([-2, 0, 0.5])
    assert solve(0, -1, 1, 0, t) == pytest.approx(np.cosh(t))
    assert general(0, 4, 0, 1, t) == pytest.approx(np.sin(2 * t))


@pytest.mark.parametrize("function", [general, solve])
@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize("bad", [math.nan, math.inf])
def test_refusals(function, place, bad):
    with pytest.raises(ValueError, match="NaNs"):
        function(*[bad if k == place else 1 for k in range(5)])

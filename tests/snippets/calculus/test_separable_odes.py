import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.integrate import solve_ivp

from snippets.calculus.separable_odes import exact, path, solve, step


def slope(x, y):
    return (1 - y) * math.cos(x)


@pytest.mark.parametrize(("y0", "x"), [(-1, 5), (1, 3), (4, -2)])
def test_both_solutions_against_scipy(y0, x):
    expected = solve_ivp(slope, (0, x), [y0], method="DOP853", rtol=1e-11, atol=1e-11).y[0, -1]
    assert exact(x, y0 - 1) == pytest.approx(expected)
    assert solve(slope, 0, y0, x, 200) == pytest.approx(expected)


@given(st.floats(-1, 1))
def test_a_step_of_growth_is_the_quartic_taylor_polynomial(delta):
    assert step(lambda x, y: y, 0, 1, delta) == pytest.approx(sum(delta**k / math.factorial(k) for k in range(5)))


def test_halving_the_step_divides_the_error_by_sixteen():
    coarse, fine = (solve(slope, 0, 3, 2, n) - exact(2, 2) for n in (50, 100))
    assert coarse / fine == pytest.approx(16, rel=0.05)


def test_a_system_goes_round_the_circle():
    t = np.linspace(1, 4, 101)
    circle = np.c_[np.cos(t), np.sin(t)]
    assert path(lambda t, y: [-y[1], y[0]], 1, circle[0], 4, 100) == pytest.approx(circle, abs=1e-7)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: exact(math.nan, 1), "NaNs"),
        (lambda: solve(slope, 0, 1, math.inf, 5), "NaNs"),
        (lambda: solve(slope, 0, 1, 1, 0), "whole"),
        (lambda: solve(slope, 0, 1, 1, 2.5), "whole"),
        (lambda: solve(lambda x, y: y * y, 0, 1, 2, 100), "blows up"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()

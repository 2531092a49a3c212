import math
from fractions import Fraction

import numpy as np
import pytest
import scipy.optimize
from hypothesis import given
from hypothesis import strategies as st

from snippets.calculus.newtons_method import newton, optimise, optimise_step, step


def test_steps_towards_root_two_solve_pells_equation():
    x = Fraction(1)
    for _ in range(5):
        x = step(lambda x: x * x - 2, lambda x: 2 * x, x)
        assert x.numerator**2 - 2 * x.denominator**2 == 1


@given(st.floats(0.01, 100))
def test_newton_against_a_bracketing_method(a):
    def f(x):
        return x * math.exp(x) - a

    assert newton(f, lambda x: (1 + x) * math.exp(x), 1) == pytest.approx(scipy.optimize.brentq(f, 0, 10))


@pytest.mark.parametrize("root", [0, 1e-20, 1e20])
def test_newton_finds_roots_of_any_size(root):
    assert newton(
        lambda x: math.atan(x) if root == 0 else x * x - root**2, lambda x: 2 * x if root else 1 / (1 + x * x), 1
    ) == (pytest.approx(root, rel=1e-12, abs=0))


@pytest.mark.parametrize("root", [0, 1, -50])
@pytest.mark.parametrize("m", [2, 3])
def test_newton_finds_repeated_roots(root, m):
    found = newton(lambda x: (x - root) ** m, lambda x: m * (x - root) ** (m - 1), 2)
    assert found == pytest.approx(root, abs=1e-9)


def test_newton_finds_a_small_root_that_rounding_blurs():
    rate = newton(lambda x: (1 + x) ** 10 - 1.00001, lambda x: 10 * (1 + x) ** 9, 1)
    assert rate == pytest.approx(math.expm1(math.log(1.00001) / 10))


@given(st.integers(0, 10**6))
def test_one_step_reaches_the_minimum_of_a_quadratic(seed):
    rng = np.random.default_rng(seed)
    M, x, best = rng.normal(size=(3, 3)), rng.normal(size=3), rng.normal(size=3)
    H = M @ M.T + np.eye(3)
    assert optimise_step(x, H @ (x - best), H) == pytest.approx(best)


def test_complex_and_single_precision_functions():
    assert newton(lambda x: x * x + 1, lambda x: 2 * x, 1 + 1j) == pytest.approx(1j)
    assert newton(lambda x: np.float32(x) ** 2 - 2, lambda x: 2 * x, np.uint8(200)) == pytest.approx(math.sqrt(2))


@pytest.mark.parametrize("unit", [np.ones(2), np.array([1e9, 1e-9])])
def test_the_minimum_of_rosenbrocks_function_in_any_units(unit):
    def gradient(x):
        return unit * scipy.optimize.rosen_der(unit * x)

    def hessian(x):
        return np.outer(unit, unit) * scipy.optimize.rosen_hess(unit * x)

    assert unit * optimise(gradient, hessian, [-1.2, 1] / unit) == pytest.approx([1, 1], rel=1e-10)


def test_a_root_with_another_close_by():
    assert newton(lambda x: x * (x - 1), lambda x: 2 * x - 1, 0.1) == pytest.approx(0)
    assert newton(lambda x: math.sqrt(0.01 - x) - 0.05, lambda x: -0.5 / math.sqrt(0.01 - x), 0.007) == pytest.approx(
        0.0075
    )


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: newton(lambda x: x * x + 1, lambda x: 2 * x, 0), "tangent"),
        (lambda: newton(lambda x: x**3 - 2 * x + 2, lambda x: 3 * x * x - 2, 0), "convergence"),
        (lambda: newton(lambda x: math.cos(x) + 2, lambda x: -math.sin(x), math.pi), "convergence"),
        (lambda: newton(lambda x: x * math.exp(-x), lambda x: (1 - x) * math.exp(-x), 1.001), "convergence"),
        (lambda: newton(math.tan, lambda x: math.cos(x) ** -2, math.pi / 2), "convergence"),
        (lambda: step(lambda x: 1e300, lambda x: 1e-300, 1), "tangent"),
        (lambda: newton(math.atan, lambda x: 1 / (1 + x * x), 1.5), "tangent"),
        (lambda: newton(math.sin, math.cos, math.nan), "tangent"),
        (lambda: optimise_step([0, 0], [1, 1], [[1, 1], [1, 1]]), "singular"),
        (lambda: optimise(lambda x: x**3 - 2 * x + 2, lambda x: [3 * x * x - 2], [0]), "convergence"),
        (lambda: optimise_step([0, 0], [1], np.eye(2)), "n values"),
        (lambda: optimise_step([0], [math.inf], [[1]]), "NaNs"),
        (lambda: optimise_step([0], [1, 1], [[1]]), "n values"),
        (lambda: optimise_step(0, 1, 1), "n values"),
        (lambda: optimise_step([0], [1], np.eye(2)), "n by n"),
    ],
)
def test_a_failure_is_an_error_and_never_a_number(call, why):
    with pytest.raises(ValueError, match=why):
        call()

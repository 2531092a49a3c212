import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import rosen, rosen_der

from snippets.calculus.matrix_calculus import differences, quadratic_gradient


@given(st.integers(0, 10**6), st.integers(1, 5))
def test_quadratic_gradient_against_a_complex_step(seed, n):
    rng = np.random.default_rng(seed)
    A, x = rng.normal(size=(n, n)), rng.normal(size=n)
    assert quadratic_gradient(A, x) == pytest.approx([(z @ A @ z).imag for z in x + 1j * np.eye(n)])


def test_differences_against_scipys_own_gradient():
    x = np.array([0.3, -1.2, 2.0])
    assert differences(rosen, x) == pytest.approx(rosen_der(x))


def test_the_nudge_grows_with_the_entry():
    x = np.array([3e14, -4e14])
    assert differences(np.linalg.norm, x) == pytest.approx([0.6, -0.8])


def test_differences_by_a_matrix():
    S = np.array([[2.0, 1], [-3, 4]])
    assert differences(lambda S: np.linalg.slogdet(S)[1], S) == pytest.approx(np.linalg.inv(S).T)


@pytest.mark.parametrize(
    ("f", "x", "expected"),
    [
        (lambda x: np.log(x).sum(), [2e-5], [5e4]),
        (lambda x: math.log(x[0]), [2e-9], [5e8]),
        (lambda x: np.sin(x).sum(), [1e6], [math.cos(1e6)]),
        (lambda x: np.expm1(x).sum(), [1e-17, 0, 1], [1, 1, math.e]),
        (lambda x: np.exp(x[0]) - 1, [1e-12], [1]),
        (lambda x: 1 + x @ x, [1e-17, 1], [0, 2]),
    ],
)
def test_the_step_finds_the_scale_of_the_function(f, x, expected):
    assert differences(f, x) == pytest.approx(expected, rel=1e-6, abs=1e-9)


def test_the_error_on_a_cubic_is_the_square_of_the_step():
    assert differences(lambda x: (x**3).sum(), [0, 0.5, 1, 2], h=0.1) == pytest.approx([0.01, 0.76, 3.01, 12.04])


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: quadratic_gradient([[1, 2]], [1, 2]), "n by n"),
        (lambda: quadratic_gradient([[math.nan]], [1]), "NaNs"),
        (lambda: differences(sum, [1], h=0), "h >"),
        (lambda: differences(sum, [math.inf]), "NaNs"),
        (lambda: differences(lambda x: math.nan, [1]), "NaNs"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()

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
    ("call", "why"),
    [
        (lambda: quadratic_gradient([[1, 2]], [1, 2]), "n by n"),
        (lambda: quadratic_gradient([[math.nan]], [1]), "finite"),
        (lambda: differences(sum, [1], h=0), "h >"),
        (lambda: differences(sum, [math.inf]), "finite x"),
        (lambda: differences(lambda x: math.nan, [1]), "near x"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()

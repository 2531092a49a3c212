from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from snippets.linear_algebra.inverses import determinant, inverse, row_reduce, solve


@given(st.integers(0, 10**6), st.integers(1, 4))
def test_against_sympy(seed, n):
    A = np.random.default_rng(seed).integers(-1, 3, (n, n))
    exact = sympy.Matrix(A)
    assert determinant(A) == exact.det()
    if exact.det():
        assert sympy.Matrix(inverse(A)) == exact.inv()
    else:
        with pytest.raises(ValueError, match="singular"):
            inverse(A)


def test_the_left_half_becomes_the_identity():
    assert row_reduce([[0, 2], [4, 0]])[1].tolist() == [[1, 0, 0, 0.25], [0, 1, 0.5, 0]]


def test_decimals_fractions_and_large_integers_stay_exact():
    assert determinant([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]]) == 0
    assert inverse([[Fraction(1, 3)]])[0, 0] == 3
    assert determinant(np.diag([10**9] * 3)) == 10**27


def test_single_precision_and_booleans_are_read_as_written():
    assert determinant(np.float32([[0.1, 0.2], [0.3, 0.6]])) == 0
    assert determinant(np.tri(3, dtype=bool)) == 1


def test_a_system_is_solved_exactly():
    assert solve([[3, 1], [0, 2]], [0.2, 0.2]).tolist() == [Fraction(1, 30), Fraction(1, 10)]


@pytest.mark.parametrize(
    "A", [[[1, 0], [0, 1], [1, 1]], [[1, 2]], np.eye(0), [1, 2], [[]], [[1, 2], [3]], [[np.nan]], [[np.inf]], [[1j]]]
)
def test_arguments_outside_the_domain_are_refused(A):
    with pytest.raises(ValueError, match=r"square|Invalid literal"):
        determinant(A)

import numpy as np
import pytest
import scipy.linalg
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_breast_cancer

from snippets.linear_algebra.positive_definite_matrices import (
    NotPositiveDefinite,
    cholesky,
    cholesky_solve,
    is_positive_definite,
)


@given(st.integers(0, 10**6), st.integers(1, 6))
def test_the_factor_against_scipy(seed, n):
    B = np.random.default_rng(seed).normal(size=(n + 2, n))
    assert cholesky(B.T @ B) == pytest.approx(scipy.linalg.cholesky(B.T @ B, lower=True))


@given(st.integers(0, 10**6), st.integers(1, 3))
def test_the_verdict_against_exact_determinants(seed, n):
    B = np.random.default_rng(seed).integers(-1, 2, (n, n))
    A = B + B.T + 2 * np.eye(n, dtype=int)
    assert is_positive_definite(A) == all(sympy.Matrix(A[:k, :k]).det() > 0 for k in range(1, n + 1))


def test_rounding_does_not_pass_a_singular_matrix_and_units_do_not_fail_a_good_one():
    assert not is_positive_definite([[2, 2], [2, 2]])
    assert is_positive_definite(np.diag([1e200, 1e-200]))


def test_no_product_of_deficient_rank_passes():
    factors = np.random.default_rng(0).integers(-9, 10, (300, 3, 4))
    assert not any(is_positive_definite(B.T @ B) for B in factors)


def test_an_indefinite_matrix_has_no_factor():
    with pytest.raises(NotPositiveDefinite, match="pivot 2"):
        cholesky([[1, 2], [2, 1]])


def test_single_precision_is_judged_by_its_own_rounding():
    factors = np.random.default_rng(0).normal(size=(100, 3, 4)).astype(np.float32)
    assert not any(is_positive_definite(B.T * np.float32([0.3, 1, 7]) @ B) for B in factors)
    assert is_positive_definite(np.cov(load_breast_cancer().data.T).astype(np.float32))
    assert is_positive_definite([[1, 1 - 1e-13], [1 - 1e-13, 1]])


def test_a_hermitian_system_against_numpy():
    rng = np.random.default_rng(0)
    B, b = rng.normal(size=(6, 4)) + 1j * rng.normal(size=(6, 4)), rng.normal(size=(4, 2))
    A = B.conj().T @ B
    assert cholesky_solve(cholesky(A), b) == pytest.approx(np.linalg.solve(A, b))
    assert not is_positive_definite([[1, 2j], [-2j, 1]])
    with pytest.raises(ValueError, match="lower triangular"):
        cholesky_solve(cholesky(A).T, b)


def test_a_computed_inverse_counts_as_symmetric():
    assert is_positive_definite(np.linalg.inv(scipy.linalg.hilbert(6)))


@pytest.mark.parametrize(("A", "why"), [([[2, 1], [0, 2]], "symmetric"), ([[1, 2]], "square"), ([[np.nan]], "NaNs")])
def test_arguments_outside_the_domain_are_refused(A, why):
    with pytest.raises(ValueError, match=why):
        is_positive_definite(A)

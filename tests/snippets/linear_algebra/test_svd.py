import numpy as np
import pytest
import scipy.linalg
from hypothesis import given
from hypothesis import strategies as st

from snippets.linear_algebra.svd import as_matrix, low_rank, singular_values


@given(st.integers(0, 10**6), st.integers(1, 6), st.integers(1, 6))
def test_singular_values_against_scipy(seed, m, n):
    A = np.random.default_rng(seed).integers(-1, 2, (m, n))
    assert singular_values(A) == pytest.approx(scipy.linalg.svdvals(A))


def test_a_small_singular_value_survives():
    assert singular_values([[1, 1], [1e-9, 0], [0, 1e-9]])[1] == pytest.approx(1e-9, rel=1e-5, abs=0)


@given(st.integers(0, 10**6), st.integers(0, 5))
def test_low_rank_projects_onto_the_top_eigenvectors(seed, k):
    A = np.random.default_rng(seed).normal(size=(6, 4))
    V = scipy.linalg.eigh(A.T @ A)[1][:, ::-1][:, :k]
    assert low_rank(A, k) == pytest.approx(A @ V @ V.T, abs=1e-9)


@pytest.mark.parametrize("A", [[1, 2], [[]], [[np.nan]], [[np.inf]], [[1j]]])
def test_only_finite_real_matrices_are_taken(A):
    with pytest.raises(ValueError, match="A must be"):
        as_matrix(A)
    with pytest.raises(ValueError, match="A must be"):
        singular_values(A)


@pytest.mark.parametrize("k", [-1, 1.5, np.nan])
def test_the_rank_is_a_whole_number(k):
    with pytest.raises(ValueError, match="integer"):
        low_rank([[1]], k)

import numpy as np
import pytest
import scipy.linalg
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_digits

from snippets.linear_algebra.svd import low_rank, svd


@given(st.integers(0, 10**6), st.integers(1, 6), st.integers(1, 6))
def test_the_factors_against_scipy(seed, m, n):
    A = np.random.default_rng(seed).integers(-1, 2, (m, n))
    U, sigma, V = svd(A)
    rank = np.linalg.matrix_rank(A)
    assert sigma == pytest.approx(scipy.linalg.svdvals(A)[:rank])
    assert U * sigma @ V.T == pytest.approx(A)
    for Q in U, V:
        assert pytest.approx(np.eye(rank)) == Q.T @ Q


@pytest.mark.parametrize("scale", [1, 1e200, 1e-200])
def test_a_small_singular_value_survives(scale):
    sigma = svd(scale * np.array([[1, 1], [1e-9, 0], [0, 1e-9]]))[1]
    assert sigma[1] == pytest.approx(scale * 1e-9, rel=1e-5, abs=0)


def test_a_zero_matrix_has_no_terms():
    assert low_rank(np.zeros((2, 3)), 1).tolist() == [[0, 0, 0], [0, 0, 0]]


@given(st.integers(0, 10**6), st.integers(0, 5))
def test_low_rank_projects_onto_the_top_eigenvectors(seed, k):
    A = np.random.default_rng(seed).normal(size=(6, 4))
    V = scipy.linalg.eigh(A.T @ A)[1][:, ::-1][:, :k]
    assert low_rank(A, k) == pytest.approx(A @ V @ V.T, abs=1e-9)


@pytest.mark.parametrize("A", [[1, 2], [[]], [[np.nan]], [[np.inf]], [[1j]]])
def test_only_finite_real_matrices_are_taken(A):
    with pytest.raises(ValueError, match=r"real matrix|NaNs"):
        svd(A)


def test_images_with_blank_pixels_against_scipy():
    A = load_digits().data[:100]
    assert svd(A.astype(np.uint8))[1] == pytest.approx(scipy.linalg.svdvals(A)[: np.linalg.matrix_rank(A)], rel=1e-10)


def test_rounding_to_single_precision_adds_no_rank():
    assert len(svd(np.outer([0.1, 0.7, 0.9], [1, 3, 7]).astype(np.float32))[1]) == 1


def test_small_singular_values_have_orthogonal_vectors_too():
    U, _, _ = svd(np.random.default_rng(0).normal(size=(6, 4)) * [1, 1e-6, 1e-11, 1e-12])
    assert np.abs(U.T @ U - np.eye(4)).max() < 1e-13


@pytest.mark.parametrize("k", [-1, 1.5, np.nan])
def test_the_rank_is_a_whole_number(k):
    with pytest.raises(ValueError, match="integer"):
        low_rank([[1]], k)

import numpy as np
import pytest
import scipy.linalg
from hypothesis import given
from hypothesis import strategies as st

from snippets.linear_algebra.projections_and_qr import project, qr


@given(st.integers(0, 10**6), st.integers(1, 5), st.integers(0, 4))
def test_against_scipy(seed, n, spare):
    rng = np.random.default_rng(seed)
    A, b = rng.normal(size=(n + spare, n)), rng.normal(size=n + spare)
    Q, R = qr(A)
    assert pytest.approx(scipy.linalg.cholesky(A.T @ A)) == R
    assert pytest.approx(A) == Q @ R
    assert project(A, b) == pytest.approx(A @ scipy.linalg.lstsq(A, b)[0])


@pytest.mark.parametrize("scale", [1, 1e200, 1e-200])
def test_nearly_dependent_columns_come_out_orthonormal(scale):
    Q, _ = qr(scale * np.vstack([np.ones(3), 1e-8 * np.eye(3)]))
    assert np.abs(Q.T @ Q - np.eye(3)).max() < 1e-14


def test_the_units_of_a_column_do_not_matter():
    assert project(np.array([[1, 3], [2, 0], [2, 3]]) * [1e20, 1e-20], [9, 0, 0]) == pytest.approx([5, -2, 4])


def test_projecting_the_identity_gives_the_hat_matrix():
    A = np.array([[1, 3], [2, 0], [2, 3]])
    assert project(A.astype(np.float32), np.eye(3)) == pytest.approx(A @ np.linalg.pinv(A))


@pytest.mark.parametrize(
    ("A", "b", "why"),
    [
        ([[1, 0], [2, 0]], [1, 1], "full column rank"),
        ([[1, 2], [2, 4]], [1, 1], "full column rank"),
        (np.float32([[0.1, 0.3], [0.7, 2.1]]), [1, 1], "full column rank"),
        ([[1, 2]], [1], "full column rank"),
        ([1, 2], [1, 1], "matrix"),
        ([[np.nan]], [1], "NaNs"),
        ([[1], [2]], [1], "each row"),
        ([[1]], [np.inf], "NaNs"),
        ([[1], [2]], [1, 2, 3], "each row"),
        ([[1]], [[[1]]], "each row"),
    ],
)
def test_arguments_outside_the_domain_are_refused(A, b, why):
    with pytest.raises(ValueError, match=why):
        project(A, b)

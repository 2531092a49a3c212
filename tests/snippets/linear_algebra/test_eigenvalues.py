import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from snippets.linear_algebra.eigenvalues import diagonalise, eigenvalues_2x2


@given(st.lists(st.integers(-9, 9), min_size=4, max_size=4))
def test_the_formula_against_numpy(entries):
    A = np.reshape(entries, (2, 2))
    expected = sorted(np.linalg.eigvals(A), key=lambda z: (round(z.real, 5), z.imag), reverse=True)
    assert eigenvalues_2x2(A) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    "diagonal", [(1, 1e-20), (-1e-20, -1), (1e200, 1e-200), (-1e-200, -1e200), (3e-200, 1e-200), (0, 0)]
)
def test_the_formula_neither_cancels_nor_overflows(diagonal):
    assert eigenvalues_2x2(np.diag(diagonal)) == pytest.approx(diagonal, rel=1e-12, abs=0)


def test_entries_of_very_different_sizes():
    assert eigenvalues_2x2([[0, 1e200], [1e-200, 0]]) == pytest.approx((1, -1))


@given(st.integers(0, 10**6), st.integers(1, 4))
def test_diagonalising_rebuilds_the_matrix(seed, n):
    A = np.random.default_rng(seed).normal(size=(n, n))
    lam, V = diagonalise(A)
    assert V * lam @ np.linalg.inv(V) == pytest.approx(A)
    assert (np.diff(lam.real) <= 0).all()


def test_a_repeated_eigenvalue_against_sympy():
    A = np.ones((3, 3), int) + np.eye(3, dtype=int)
    lam, V = diagonalise(A)
    assert lam == pytest.approx([float(z) for z in sorted(sympy.Matrix(A).eigenvals(multiple=True), reverse=True)])
    assert pytest.approx(np.eye(3)) == V.conj().T @ V


@pytest.mark.parametrize(("A", "expected"), [([[1, 2j], [2j, 1]], [1 + 2j, 1 - 2j]), ([[1, 2j], [-2j, 1]], [3, -1])])
def test_complex_symmetric_is_not_hermitian(A, expected):
    lam, V = diagonalise(A)
    assert sorted(lam, key=lambda z: -z.real - z.imag) == pytest.approx(expected)
    assert pytest.approx(V * lam) == A @ V
    assert eigenvalues_2x2(A) == pytest.approx(expected)


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_symmetric_but_for_rounding_has_orthogonal_eigenvectors(kind):
    A = (np.ones((3, 3)) + np.eye(3)).astype(kind)
    A[0, 1] += 2 * np.finfo(kind).eps
    _, V = diagonalise(A)
    assert pytest.approx(np.eye(3)) == V.conj().T @ V


def test_a_large_entry_does_not_hide_a_rotation():
    assert diagonalise([[1e20, 0, 0], [0, 0, 1], [0, -1, 0]])[0] == pytest.approx([1e20, 1j, -1j])


@pytest.mark.parametrize(
    ("function", "A", "why"),
    [
        (diagonalise, [[1, 1], [0, 1]], "defective"),
        (diagonalise, [[5, 1], [-4, 1]], "defective"),
        (diagonalise, [[1, 2]], "square"),
        (diagonalise, [[np.nan]], "NaNs"),
        (eigenvalues_2x2, np.eye(3), "2 by 2"),
        (eigenvalues_2x2, [[1, 0], [0, np.inf]], "NaNs"),
        (eigenvalues_2x2, [[1, 0], [0, np.nan]], "NaNs"),
        (diagonalise, [[1], [2]], "square"),
        (diagonalise, [[[1]]], "square"),
        (diagonalise, np.eye(0), "square"),
    ],
)
def test_arguments_outside_the_domain_are_refused(function, A, why):
    with pytest.raises(ValueError, match=why):
        function(A)

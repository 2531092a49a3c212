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


@pytest.mark.parametrize("diagonal", [(1, 1e-20), (-1e-20, -1), (1e149, 1e-149), (3e-149, 1e-149), (0, 0)])
def test_the_formula_neither_cancels_nor_overflows(diagonal):
    assert eigenvalues_2x2(np.diag(diagonal)) == pytest.approx(diagonal, rel=1e-12, abs=0)


def test_entries_of_very_different_sizes():
    assert eigenvalues_2x2([[0, 1e149], [1e-149, 0]]) == pytest.approx((1, -1))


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


@pytest.mark.parametrize(
    ("function", "A", "why"),
    [
        (diagonalise, [[1, 1], [0, 1]], "defective"),
        (diagonalise, [[5, 1], [-4, 1]], "defective"),
        (diagonalise, [[1, 2]], "square"),
        (diagonalise, [[np.nan]], "finite"),
        (eigenvalues_2x2, np.eye(3), "2 by 2"),
        (eigenvalues_2x2, [[1, 0], [0, np.inf]], "fit a float"),
        (eigenvalues_2x2, [[1, 0], [0, np.nan]], "fit a float"),
        (eigenvalues_2x2, [[0, 1e200], [1e-200, 0]], "fit a float"),
    ],
)
def test_arguments_outside_the_domain_are_refused(function, A, why):
    with pytest.raises(ValueError, match=why):
        function(A)

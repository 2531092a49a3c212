import numpy as np
import pytest
import scipy.linalg
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression

from snippets.regression.least_squares import fit, least_squares


@given(st.integers(0, 10**6), st.integers(1, 6), st.integers(1, 20))
def test_against_scipy(seed, p, spare):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(p + spare, p)), rng.normal(size=p + spare)
    assert least_squares(X, y) == pytest.approx(scipy.linalg.lstsq(X, y)[0])


def test_an_ill_conditioned_polynomial_against_exact_arithmetic():
    X = sympy.Matrix(30, 9, lambda i, j: (i + 20) ** j)
    y = sympy.Matrix([i * i % 7 for i in range(30)])
    exact = np.array((X.T * X).LUsolve(X.T * y), float).ravel()
    assert least_squares(np.array(X, float), np.array(y, float).ravel()) == pytest.approx(exact, rel=1e-5, abs=0)


def test_the_units_of_a_column_only_rescale_its_coefficient():
    X = np.array([[1, 0], [1, 1e-200], [1, 2e-200]])
    assert least_squares(X, [1, 3, 2]) == pytest.approx([1.5, 0.5e200])


def test_the_intercept_against_scikit_learn():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    model = LinearRegression().fit(X, y)
    assert np.append(*fit(X, y)) == pytest.approx([model.intercept_, *model.coef_])


@pytest.mark.parametrize(
    ("X", "y", "why"),
    [
        ([[1, 2], [2, 4], [3, 6]], [1, 2, 3], "full column rank"),
        ([[1, 0], [1, 0]], [1, 2], "full column rank"),
        (np.float32([[0.1, 0.3], [0.7, 2.1]]), [1, 1], "full column rank"),
        ([[1, 2, 3]], [1], "full column rank"),
        ([[1], [2]], [1, 2, 3], "n values"),
        ([1, 2], [1, 2], "matrix"),
        ([[1], [np.nan]], [1, 2], "NaNs"),
        ([[[1]]], [1], "matrix"),
        ([[]], [1], "matrix"),
        ([[1], [2]], [1], "n values"),
    ],
)
def test_arguments_outside_the_domain_are_refused(X, y, why):
    with pytest.raises(ValueError, match=why):
        least_squares(X, y)

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge

from snippets.regression.ridge import degrees_of_freedom, fit, ridge


@given(st.integers(0, 10**6), st.integers(2, 8), st.integers(1, 8), st.floats(0.01, 100))
def test_against_scikit_learn_for_tall_and_wide_designs(seed, n, p, lam):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(n, p)), rng.normal(size=n)
    model = Ridge(alpha=lam, fit_intercept=False)
    assert ridge(X, y, lam) == pytest.approx(model.fit(X, y).coef_)
    hat = model.fit(X, np.eye(n)).predict(X)
    assert degrees_of_freedom(X, lam) == pytest.approx(np.trace(hat))


def test_equal_columns_share_their_weight():
    assert ridge([[1, 1], [-1, -1]], [3, -3], 2) == pytest.approx([1, 1])


@pytest.mark.parametrize("size", [1e6, 1e11])
def test_prices_beside_an_indicator_against_exact_arithmetic(size):
    rng = np.random.default_rng(0)
    X, y = (
        np.c_[rng.integers(2, size=30), rng.integers(size, size=30), rng.integers(9, size=30)],
        rng.integers(99, size=30),
    )
    A = sympy.Matrix(X)
    exact = (A.T * A + sympy.eye(3)).LUsolve(A.T * sympy.Matrix(y))
    assert ridge(X, y, 1) == pytest.approx([float(v) for v in exact], rel=1e-9, abs=0)


def test_a_vanishing_penalty_gives_the_least_norm_solution():
    assert ridge([[1, 1], [3, 3]], [1, 2], 1e-20) == pytest.approx([0.35, 0.35])
    assert ridge([[0], [0]], [1, 2], 1) == 0


def test_the_intercept_against_scikit_learn():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    model = Ridge(alpha=50).fit(X, y)
    assert np.append(*fit(X, y, 50)) == pytest.approx([model.intercept_, *model.coef_])


def test_a_large_penalty_makes_the_small_columns_harmless():
    assert ridge([[1e20, 0], [0, 1]], [1e20, 0], 1e18) == pytest.approx([1, 0])
    with pytest.raises(ValueError, match="standardise"):
        ridge([[1e20, 0], [0, 1]], [1e20, 0], 1e14)


@pytest.mark.parametrize(
    ("X", "y", "lam", "why"),
    [
        ([[1]], [1], 0, "lam > 0"),
        ([[1]], [1], np.nan, "finite"),
        ([[np.nan]], [1], 1, "NaNs"),
        ([1, 2], [1, 2], 1, "matrix"),
        ([[1], [2]], [1], 1, "each row"),
        ([[1]], [np.inf], 1, "NaNs"),
        ([[1, 1e20], [3, 3e19]], [1, 2], 1, "standardise"),
        ([[1]], [1], -1, "lam > 0"),
        ([[1]], [1], float("inf"), "finite"),
        ([[1]], [1, 2], 1, "each row"),
    ],
)
def test_arguments_outside_the_domain_are_refused(X, y, lam, why):
    with pytest.raises(ValueError, match=why):
        ridge(X, y, lam)

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_breast_cancer, load_diabetes, load_digits
from sklearn.linear_model import LassoLars
from sklearn.preprocessing import scale

from snippets.regression.lasso import fit, lambda_max, lasso, soft_threshold

X = [[1, 1], [1, 0], [-1, 0], [-1, -1]]
Y = [3, 1, -2, -2]


@given(st.floats(-5, 5), st.floats(0, 5))
def test_soft_thresholding_against_a_grid_search(z, t):
    b = np.linspace(-5, 5, 1001)
    assert soft_threshold(z, t) == pytest.approx(b[np.argmin((b - z) ** 2 / 2 + t * abs(b))], abs=0.01)


@given(st.integers(0, 10**6), st.integers(1, 10), st.floats(0.1, 1.2))
def test_against_least_angle_regression(seed, p, share):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(8, p)), rng.normal(size=8)
    lam = share * lambda_max(X, y)
    expected = LassoLars(alpha=lam / 16, fit_intercept=False).fit(X, y).coef_
    assert lasso(X, y, lam) == pytest.approx(expected, abs=1e-6)


@given(st.integers(0, 10**6))
def test_lambda_max_is_where_the_last_weight_goes(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(6, 4)), rng.normal(size=6)
    assert not lasso(X, y, lambda_max(X, y)).any()
    assert lasso(X, y, 0.999 * lambda_max(X, y)).any()


@pytest.mark.parametrize("lam", [0, 1, 4, 9, 16, 20])
def test_the_path_worked_out_on_paper(lam):
    assert lasso(X, Y, lam) == pytest.approx((1.5, 1 - lam / 4) if lam <= 4 else (max(2 - lam / 8, 0), 0))


def test_a_zero_column_gets_a_zero_weight():
    assert lasso([[0, 1], [0, -1]], [2, -2], 4).tolist() == [0, 1]


def cancer(prepare):
    X, y = load_breast_cancer(return_X_y=True)
    return prepare(X), y


@pytest.mark.parametrize("lam", [0, 1e-3, 0.1, 10])
@pytest.mark.parametrize(
    "data",
    [cancer(scale), cancer(np.array), cancer(lambda X: np.c_[X, X]), [a[:30] for a in load_digits(return_X_y=True)]],
    ids=["standardised", "raw", "repeated", "wide"],
)
def test_real_data_meet_the_optimality_conditions(data, lam):
    X, y = data
    beta = lasso(X, y, lam)
    pull = 2 * X.T @ (y - X @ beta)
    assert np.abs(pull).max() <= lam + 1e-6
    assert pull[beta != 0] == pytest.approx(lam * np.sign(beta[beta != 0]), abs=1e-6)


def test_the_intercept_against_scikit_learn():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    model = LassoLars(alpha=5).fit(X, y)
    assert np.append(*fit(X, y, 10 * len(y))) == pytest.approx([model.intercept_, *model.coef_])


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_any_units(unit):
    assert lasso(unit * np.array(X), Y, 2 * unit) * unit == pytest.approx([1.5, 0.5])
    assert lasso(X, unit * np.array(Y), 2 * unit) / unit == pytest.approx([1.5, 0.5])


def test_a_single_observation():
    assert lasso([[2]], [3], 4) == pytest.approx([1])


def test_nearly_equal_columns():
    assert lasso([[1, 1], [1, 1.0001]], [0, 1], 0) == pytest.approx([-1e4, 1e4])


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: lasso(X, Y, -1), ">= 0"),
        (lambda: lasso(X, Y, np.nan), "NaNs"),
        (lambda: lasso(X, Y[1:], 1), "n values"),
        (lambda: lambda_max([[np.nan]], [1]), "NaNs"),
        (lambda: soft_threshold(1, -1), "t >= 0"),
        (lambda: soft_threshold(np.nan, 1), "NaNs"),
        (lambda: lasso(X, Y, float("inf")), "infs"),
        (lambda: lasso([[[1]]], [1], 1), "matrix"),
        (lambda: lasso([1], [1], 1), "matrix"),
        (lambda: lasso(X, [*Y, 1], 1), "n values"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LassoLars

from snippets.regression.lasso import lambda_max, lasso, soft_threshold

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


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: lasso(X, Y, -1), "at least 0"),
        (lambda: lasso(X, Y, np.nan), "finite"),
        (lambda: lasso(X, Y[1:], 1), "n values"),
        (lambda: lasso([[1e-200]], [1], 0), "size"),
        (lambda: lasso([[1, 1], [1, 1.0001]], [0, 1], 0), "no convergence"),
        (lambda: lambda_max([[np.nan]], [1]), "finite"),
        (lambda: soft_threshold(1, -1), "t >= 0"),
        (lambda: soft_threshold(np.nan, 1), "finite"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm
from sklearn.linear_model import LinearRegression

from snippets.regression.locally_weighted_regression import predict, weighted_fit, weights


@given(st.integers(0, 10**6), st.integers(1, 5))
def test_weighted_fit_against_scikit_learn(seed, p):
    rng = np.random.default_rng(seed)
    X, y, w = rng.normal(size=(9, p)), rng.normal(size=9), rng.exponential(size=9)
    assert weighted_fit(X, y, w) == pytest.approx(LinearRegression(fit_intercept=False).fit(X, y, w).coef_)


@given(st.integers(0, 10**6), st.floats(-2, 2), st.floats(0.5, 10))
def test_weights_and_predictions_against_scipy_and_polyfit(seed, q, tau):
    x, y = np.random.default_rng(seed).uniform(-2, 2, size=(2, 12))
    density = norm.pdf(x, q, tau)
    assert weights(x, q, tau) == pytest.approx(density / density.max())
    assert predict(x, y, q, tau) == pytest.approx(np.polyval(np.polyfit(x, y, 1, w=np.sqrt(density)), q))


def test_the_parabola_worked_out_on_paper():
    assert predict([-1, 0, 1], [1, 0, 1], 0.5, 1) == pytest.approx((np.e + 7) / (2 * (np.e + 5)))


def test_a_line_is_recovered_where_the_unscaled_weights_underflow():
    x = np.linspace(0, 1, 101)
    assert predict(x, 2 * x + 1, 50, 1) == pytest.approx(101)


def test_bytes_do_not_wrap_round():
    assert predict(np.uint8([10, 20, 30, 40]), [1, 2, 3, 4], 25, 10) == pytest.approx(2.5)


@pytest.mark.parametrize("origin", [0, 1.7e9])
@pytest.mark.parametrize("tau", [0.1, 0.03, 1e-6])
def test_a_narrow_bandwidth_joins_the_nearest_two_means(origin, tau):
    x, y = origin + np.array([0, 1, 1, 2, 3]), [5, 0.3, 1.7, 4, 9]
    assert predict(x, y, origin + np.array([0.25, 1.125, 2.5, 40]), tau) == pytest.approx([4, 1.375, 6.5, 194])


@pytest.mark.parametrize("tau", [0.2, 3])
def test_timestamps_against_exact_arithmetic(tau):
    t, y = 1_700_000_000 + np.array([0, 1, 1, 2, 3, 7]), [5, 0, 2, 4, 9, 1]
    X, w = np.c_[t**0, t], weights(t, t[1], tau)
    A, W = sympy.Matrix(X), sympy.diag(*map(sympy.Rational, w))
    exact = (A.T * W * A).LUsolve(A.T * W * sympy.Matrix(y))
    assert weighted_fit(X, y, w) == pytest.approx([float(v) for v in exact])


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: predict([2, 2], [0, 1], 1, 1), "too few"),
        (lambda: predict([0, 1], [0, 1], 0, 0), "tau > 0"),
        (lambda: predict([0, 1], [0, 1], np.nan, 1), "NaNs"),
        (lambda: predict([0, 1], [0], 0, 1), "each row"),
        (lambda: weights([], 0, 1), "list"),
        (lambda: weights([0, 1], 0.3, 1e-200), "infs"),
        (lambda: weighted_fit([[1], [1]], [0, 1], [1, -1]), "w >= 0"),
        (lambda: weighted_fit([[1], [1]], [0, 1], [0, 0]), "too few"),
        (lambda: weights([0, 1], 0, -1), "tau > 0"),
        (lambda: weights([0, 1], 0, np.inf), "finite tau"),
        (lambda: weights([[0, 1]], 0, 1), "list"),
        (lambda: weighted_fit([[1]], [0, 1], [1, 1]), "each row"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog
from scipy.special import expit
from scipy.stats import bernoulli
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

from snippets.regression.logistic_regression import fit, loss, predict, sigmoid


@given(st.floats(-700, 700))
def test_sigmoid_against_scipy(z):
    assert sigmoid(z) == pytest.approx(expit(z), rel=1e-12, abs=0)


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(1, 4))
def test_loss_and_fit_against_scipy_and_scikit_learn(seed, p):
    rng = np.random.default_rng(seed)
    X, y, w = rng.normal(size=(60, p)), rng.integers(2, size=60), rng.normal(size=p)
    assert loss(X, y, w) == pytest.approx(-bernoulli.logpmf(y, expit(X @ w)).sum())
    no_penalty = {"alpha": 0} if hasattr(LogisticRegression(), "alpha") else {"C": np.inf}
    model = LogisticRegression(**no_penalty, fit_intercept=False, solver="newton-cholesky", tol=1e-10)
    assert fit(X, y) == pytest.approx(model.fit(X, y).coef_[0], abs=1e-6)


@given(st.integers(0, 10**6))
def test_it_refuses_exactly_when_a_linear_program_separates_the_classes(seed):
    rng = np.random.default_rng(seed)
    X = np.c_[np.ones(9), rng.integers(-2, 3, size=(9, 2))]
    y = rng.random(9) < expit(X[:, 1])
    margins = X * (2 * y - 1)[:, None]
    if linprog(-margins.sum(axis=0), -margins, np.zeros(9), bounds=(-1, 1)).fun < -1e-9:
        with pytest.raises(ValueError, match="separable"):
            fit(X, y)
    else:
        assert X.T @ (expit(X @ fit(X, y)) - y) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("unit", [1e-100, 1, 1e100])
def test_two_groups_give_the_log_odds_ratio_in_any_units(unit):
    w = fit([[1, 0]] * 2 + [[1, unit]] * 4, [0, 1, 0, 1, 1, 1])
    assert w * [1, unit] == pytest.approx([0, np.log(3)])


def test_a_confident_mistake_has_a_finite_loss():
    assert loss([[1]], [0], [1000]) == 1000


@pytest.mark.parametrize("lam", [1e-6, 0.5])
def test_a_penalty_cures_separation(lam):
    X, y = load_breast_cancer(return_X_y=True)
    X, lam = np.c_[np.ones(len(y)), X], np.array([0] + 30 * [lam])
    with pytest.raises(ValueError, match="separable"):
        fit(X, y)
    w = fit(X, y, lam)
    assert X.T @ (y - expit(X @ w)) == pytest.approx(2 * lam * w, abs=1e-7)
    assert predict(X, w) == pytest.approx(expit(X @ w))


def test_a_penalty_shares_the_weight_of_equal_columns():
    assert fit([[1e6, 1e6]], [1], 2) == pytest.approx([fit([[1e6]], [1], 1)[0] / 2] * 2)


def test_a_full_newton_step_that_would_diverge_is_shortened():
    X, y = np.array([[1, -1, 1], [1, 2, -1], [1, 1, -1], [1, 3, 132], [1, 427, 0], [1, 8, -3]]), [0, 0, 1, 0, 1, 1]
    assert X.T @ (expit(X @ fit(X, y)) - y) == pytest.approx(0, abs=1e-9)


def test_single_precision_features():
    assert fit(np.ones((4, 1), np.float32), [0, 1, 1, 1]) == pytest.approx([np.log(3)])


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: fit([[1], [1]], [-1, 1]), "0 or 1"),
        (lambda: fit([[1], [np.inf]], [0, 1]), "NaNs"),
        (lambda: fit([[1, 2], [1, 2]], [0, 1]), "full column rank"),
        (lambda: fit([[1], [1]], [1, 1]), "separable"),
        (lambda: fit([[1], [1]], [1]), "n labels"),
        (lambda: loss([[1]], [1], [1, 2]), "mismatch"),
        (lambda: fit([[1], [1]], [0, 1], -1), "at least 0"),
        (lambda: fit([[1, 0], [1, 1]], [1, 1], [0, 1]), "separable"),
        (lambda: fit(np.float32([[0.1, 0.3], [0.7, 2.1]]), [0, 1]), "full column rank"),
        (lambda: sigmoid(np.nan), "NaN"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

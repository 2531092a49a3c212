import math

import numpy as np
import pytest
from scipy import special, stats
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

from snippets.statistics.fisher_information import covariance, delta_method


@pytest.mark.parametrize(("origin", "unit"), [(0, 1), (0, 1e-12), (0, 1e12), (1.7e9, 1e3)])
def test_a_normal_sample_in_any_units(origin, unit):
    z = np.random.default_rng(0).normal(size=1000)
    x = origin + unit * (z - z.mean())
    V = covariance(lambda t: stats.norm.logpdf(x, *t).sum(), [x.mean(), x.std()])
    assert V / x.var() * 1000 == pytest.approx(np.diag([1, 0.5]), abs=1e-4)


def test_logistic_regression_on_raw_and_nearly_collinear_features():
    data = load_breast_cancer()
    X, y = np.insert(data.data[:, :5], 0, 1, axis=1), data.target
    w = LogisticRegression(C=np.inf, fit_intercept=False, solver="newton-cholesky", tol=1e-12).fit(X, y).coef_[0]
    p = special.expit(X @ w)
    V = covariance(lambda w: y @ X @ w - np.logaddexp(0, X @ w).sum(), w)
    assert np.diag(V) == pytest.approx(np.diag(np.linalg.inv(X.T * (p * (1 - p)) @ X)), rel=1e-4)


@pytest.mark.parametrize(("k", "n"), [(1, 3), (2, 10**9), (4 * 10**7, 10**8)])
def test_a_proportion(k, n):
    p = k / n
    V = covariance(lambda t: k * math.log(t[0]) + (n - k) * math.log1p(-t[0]), [p])
    assert V[0, 0] == pytest.approx(p * (1 - p) / n, rel=1e-3, abs=0)


def test_the_delta_method_against_the_gradient_of_a_ratio():
    V, gradient = np.array([[0.04, -0.01], [-0.01, 0.09]]), np.array([1 / 2, -3 / 4])
    assert delta_method(lambda t: t[0] / t[1], [3, 2], V) == pytest.approx(math.sqrt(gradient @ V @ gradient))


@pytest.mark.parametrize(
    ("log_likelihood", "theta"),
    [
        pytest.param(lambda t: -3 * math.log(t[0]) if t[0] >= 7 else -math.inf, [7], id="the uniform's end point"),
        pytest.param(lambda t: -(t[0] ** 2), [1], id="off the maximum"),
        pytest.param(lambda t: t[0] ** 2, [0], id="a minimum"),
        pytest.param(lambda t: -(t[0] ** 2), [0, 1], id="an unused parameter"),
        pytest.param(lambda t: -5 - (t[0] + t[1] - 3) ** 2, [1, 2], id="only the sum is identified"),
    ],
)
def test_what_is_no_smooth_maximum_is_refused(log_likelihood, theta):
    with pytest.raises(ValueError, match="maximum"):
        covariance(log_likelihood, theta)

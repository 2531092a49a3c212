import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import multivariate_normal
from sklearn.datasets import load_wine
from sklearn.linear_model import LinearRegression

from snippets.probability.multivariate_normal import conditional, factor, fit, log_pdf, sample


@given(st.integers(0, 10**6), st.integers(2, 5))
def test_the_density_and_conditionals_against_scipy(seed, d):
    rng = np.random.default_rng(seed)
    x, mu, B = rng.normal(size=d), rng.normal(size=d), rng.normal(size=(d, d + 2))
    Sigma, k = B @ B.T, rng.integers(1, d)
    joint = multivariate_normal.logpdf(x, mu, Sigma)
    marginal = multivariate_normal.logpdf(x[:k], mu[:k], Sigma[:k, :k])
    assert log_pdf(x, mu, Sigma) == pytest.approx(joint)
    assert multivariate_normal.logpdf(x[k:], *conditional(x[:k], mu, Sigma)) == pytest.approx(joint - marginal)


def test_the_factor_against_completing_the_square():
    assert factor([1, 2], [[4, 2], [2, 10]])[1].tolist() == [[2, 0], [1, 3]]


def test_no_singular_covariance_gets_a_density():
    for B in np.random.default_rng(0).integers(-9, 10, (300, 3, 4)):
        with pytest.raises(ValueError, match="positive definite"):
            log_pdf(np.zeros(4), np.zeros(4), B.T @ B)


def test_draws_have_the_right_moments():
    draws = sample([1, 2], [[4, 2], [2, 10]], 100_000, np.random.default_rng(0))
    assert draws.mean(axis=0) == pytest.approx([1, 2], abs=0.05)
    assert np.cov(draws.T).ravel() == pytest.approx([4, 2, 2, 10], abs=0.15)


def test_both_are_positive_a_third_of_the_time_at_correlation_one_half():
    draws = sample([0, 0], [[1, 0.5], [0.5, 1]], 100_000, np.random.default_rng(0))
    assert (draws > 0).all(axis=1).mean() == pytest.approx(1 / 3, abs=0.006)


@pytest.mark.parametrize(
    ("function", "arguments", "why"),
    [
        (log_pdf, ([0, 0], [0, 0], [[1, 2], [2, 1]]), "positive definite"),
        (log_pdf, ([0, 0], [0, 0], [[2, 2], [2, 2]]), "positive definite"),
        (log_pdf, ([0, 0], [0, 0], [[1, 0.5], [0, 1]]), "symmetric"),
        (factor, ([0, 0, 0], [[1e12, 0, 0], [0, 1, 0.9], [0, 0, 1]]), "symmetric"),
        (log_pdf, ([0], [0, 0], np.eye(2)), "d entries"),
        (log_pdf, ([0], [0], np.eye(2)), "d by d"),
        (log_pdf, ([0], [np.nan], [[1]]), "NaN"),
        (conditional, ([0, 0], [0, 0], np.eye(2)), "fewer"),
        (conditional, ([np.inf], [0, 0], np.eye(2)), "NaN"),
        (fit, ([1, 2, 3],), "matrix"),
        (fit, (np.ones((2, 2, 2)),), "matrix"),
        (factor, ([], np.eye(0)), "d by d"),
        (fit, ([[1, 2]],), "two or more"),
    ],
)
def test_arguments_outside_the_domain_are_refused(function, arguments, why):
    with pytest.raises(ValueError, match=why):
        function(*arguments)


@pytest.mark.parametrize("dtype", [float, np.float32])
def test_a_fit_scores_and_predicts_new_rows(dtype):
    train, new = np.split(load_wine().data.astype(dtype).astype(float), [150])
    mu, Sigma = fit(train.astype(dtype))
    expected = multivariate_normal.logpdf(new, train.mean(axis=0), np.cov(train.T, ddof=0))
    assert log_pdf(new, mu, Sigma) == pytest.approx(expected)
    assert log_pdf(new.reshape(4, 7, 13), mu, Sigma) == pytest.approx(expected.reshape(4, 7))
    regression = LinearRegression().fit(train[:, :10], train[:, 10:])
    assert conditional(new[:, :10], mu, Sigma)[0] == pytest.approx(regression.predict(new[:, :10]))


def test_a_float32_covariance_is_judged_by_its_own_rounding():
    Sigma = np.cov(load_wine().data.T)
    assert factor(np.zeros(13), np.float32(Sigma))[1] == pytest.approx(np.linalg.cholesky(Sigma), rel=1e-3)
    factor([0, 0], [[1, 1 - 1e-12], [1 - 1e-12, 1]])
    with pytest.raises(ValueError, match="positive definite"):
        factor([0, 0], np.float32([[1, 1 - 1e-7], [1 - 1e-7, 1]]))

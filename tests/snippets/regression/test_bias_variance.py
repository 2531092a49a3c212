from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict

from snippets.regression.bias_variance import bias_variance, cross_validate, leave_one_out


@given(st.integers(0, 10**6), st.integers(1, 5), st.floats(0, 3))
def test_against_refitting_on_every_pattern_of_coin_flip_noise(seed, p, sigma):
    rng = np.random.default_rng(seed)
    X, f = rng.normal(size=(6, p)), rng.normal(size=6)
    samples = f + np.array(list(product([-sigma, sigma], repeat=6)))
    fits = X @ np.linalg.lstsq(X, samples.T)[0]
    expected = np.mean((fits.mean(axis=1) - f) ** 2), fits.var(axis=1).mean()
    assert bias_variance(X, f, sigma) == pytest.approx(expected)


@given(st.integers(0, 10**6), st.integers(1, 5))
def test_leave_one_out_against_refitting(seed, p):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(8, p)), rng.normal(size=8)
    misses = [y[i] - X[i] @ np.linalg.lstsq(np.delete(X, i, 0), np.delete(y, i))[0] for i in range(8)]
    assert leave_one_out(X, y) == pytest.approx(np.mean(np.square(misses)))


def test_cross_validation_against_scikit_learn():
    def predict(X, y, new):
        return Ridge().fit(X, y).predict(new)

    def expected(X, y):
        return np.mean((y - cross_val_predict(Ridge(), X, y, cv=5)) ** 2)

    X, y = load_diabetes(return_X_y=True)
    rows = np.random.default_rng(0).permutation(len(y))
    assert cross_validate(predict, X, y) == pytest.approx(expected(X, y))
    assert cross_validate(predict, X, y, rng=np.random.default_rng(0)) == pytest.approx(expected(X[rows], y[rows]))


def test_doubles_resolve_nearly_equal_columns():
    assert bias_variance([[1, 1], [1, 1 + 1e-9]], [0, 1], 2) == pytest.approx((0, 4))
    assert bias_variance([[1]], [1], 0) == (0, 0)


def test_a_fold_for_each_row_is_leave_one_out():
    X, y = np.ones((3, 1), np.float32), [0, 1, 5]
    assert cross_validate(lambda X, y, new: y.mean(), X, y, 3) == pytest.approx(leave_one_out(X, y))


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: bias_variance([[1]], [1], -1), "at least 0"),
        (lambda: bias_variance([[1, 2], [2, 4]], [1, 2], 1), "full column rank"),
        (lambda: leave_one_out([[1, 0], [1, 0], [1, 1]], [1, 2, 3]), "left out"),
        (lambda: leave_one_out([[1], [1]], [1, np.nan]), "NaNs"),
        (lambda: cross_validate(None, [[1], [1]], [1, 2], 1), "2 to n"),
        (lambda: cross_validate(None, [[1], [1]], [1, 2], 3), "2 to n"),
        (lambda: leave_one_out(np.float32([[0.1, 0.3], [0.7, 2.1], [1, 3]]), [1, 2, 3]), "full column rank"),
        (lambda: leave_one_out([[1], [1]], [1]), "n values"),
        (lambda: bias_variance([[1]], [1], np.inf), "finite"),
        (lambda: leave_one_out([[1], [1]], [1, 2, 3]), "n values"),
        (lambda: leave_one_out([1, 2], [1, 2]), "matrix"),
        (lambda: leave_one_out([[1, 0], [1, 1e-6], [1, 1]], [1, 2, 3]), "left out"),
        (lambda: leave_one_out([[]], [1]), "matrix"),
        (lambda: bias_variance([[1]], [1], float("inf")), "finite"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

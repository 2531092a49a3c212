import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_diabetes
from sklearn.neighbors import KNeighborsRegressor

from snippets.learning.parametric_models import fit_line, neighbours


@given(st.integers(0, 10**6), st.integers(1, 12), st.floats(-3, 3))
def test_against_numpy_and_scikit_learn(seed, k, q):
    x, y = np.random.default_rng(seed).normal(size=(2, 12))
    assert fit_line(x, y) == pytest.approx(np.polyfit(x, y, 1)[::-1])
    expected = KNeighborsRegressor(k, algorithm="kd_tree").fit(x[:, None], y).predict([[q]])[0]
    assert neighbours(x, y, k, q) == pytest.approx(expected)


def test_the_slope_survives_a_mean_that_rounds():
    assert fit_line(1e15 + np.array([0, 1, 3]), [0, 1, 3])[1] == pytest.approx(1)


def test_tied_neighbours_all_count():
    assert neighbours([-1, 1, 5], [2, 4, 100], 1, 0) == 3


@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_rounding_does_not_break_a_tie(kind):
    assert neighbours(kind([0.1, 0.3, 0.301]), [2, 4, 100], 1, 0.2) == 3


def test_large_timestamps_do_not_make_a_tie():
    assert neighbours(4e15 + np.array([-1, 2]), [2, 4], 1, 4e15) == 2


def test_many_features_and_queries_against_scikit_learn():
    X, y = load_diabetes(return_X_y=True)
    assert neighbours(X[20:], y[20:], 5, X[:20]) == pytest.approx(
        KNeighborsRegressor().fit(X[20:], y[20:]).predict(X[:20])
    )


@pytest.mark.parametrize("scale", [1e-300, 1e300])
def test_distances_whose_squares_no_float_holds(scale):
    assert neighbours(np.array([[3, 4], [0, 6], [4, 4]]) * scale, [1, 2, 4], 1, [0, 0]) == 1


def test_a_near_tie_is_no_tie():
    assert neighbours([0, 1], [2, 4], 1, 0) == 2
    assert neighbours([-1, 1 + 1e-12], [2, 4], 1, 0) == 2
    assert neighbours([1000.1, 1000.3], [2, 4], 1, 1000.2) == 3


@pytest.mark.parametrize("k", [2, 101, 700])
def test_a_large_sample_against_sorting(k):
    x, y = np.random.default_rng(0).normal(size=(2, 2000))
    assert neighbours(x, y, k, 0) == pytest.approx(y[np.argsort(abs(x))[:k]].mean())


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: fit_line([1, 1], [1, 2]), "two values"),
        (lambda: fit_line([1, 2], [1]), "each x"),
        (lambda: neighbours([1, np.nan], [1, 2], 1, 0), "NaNs"),
        (lambda: neighbours([[1, 2]], [1], 1, [1]), "features"),
        (lambda: neighbours([1, 2], [1, 2], 3, 0), "1 to n"),
        (lambda: neighbours([1, 2], [1, 2], 1.5, 0), "whole"),
        (lambda: neighbours([1, 2], [1, 2], 1, np.nan), "NaNs"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

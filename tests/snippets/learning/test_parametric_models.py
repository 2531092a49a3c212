import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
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


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: fit_line([1, 1], [1, 2]), "two values"),
        (lambda: fit_line([1, 2], [1]), "n values"),
        (lambda: neighbours([1, np.nan], [1, 2], 1, 0), "finite"),
        (lambda: neighbours([1, 2], [1, 2], 3, 0), "1 to n"),
        (lambda: neighbours([1, 2], [1, 2], 1.5, 0), "whole"),
        (lambda: neighbours([1, 2], [1, 2], 1, np.nan), "query"),
    ],
)
def test_arguments_outside_the_domain_are_refused(call, why):
    with pytest.raises(ValueError, match=why):
        call()

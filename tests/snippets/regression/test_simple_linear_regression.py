import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import linregress

from snippets.regression.simple_linear_regression import fit, predict


@given(st.integers(0, 10**6), st.integers(2, 30))
def test_against_scipy(seed, n):
    x, y = np.random.default_rng(seed).normal(size=(2, n))
    line = linregress(x, y)
    assert fit(x, y) == pytest.approx((line.intercept, line.slope))
    assert predict(fit(x, y), [-2, 5]) == pytest.approx(np.polyval(np.polyfit(x, y, 1), [-2, 5]))


@pytest.mark.parametrize(("shift", "unit"), [(0, 1), (1e9, 1), (1e15, 1), (0, 1e-200), (0, 1e200)])
def test_the_slope_survives_a_far_origin_and_extreme_units(shift, unit):
    x = shift + unit * np.array([1, 2, 3, 4])
    assert fit(x, [2, 3, 5, 4])[1] * unit == pytest.approx(4 / 5)


def test_the_slope_survives_a_mean_that_rounds():
    assert fit(1e15 + np.array([0, 1, 3]), [0, 1, 3])[1] == pytest.approx(1)


@pytest.mark.parametrize(
    ("x", "y", "why"),
    [
        ([0.1, 0.1, 0.1], [1, 2, 3], "two values"),
        ([], [], "two values"),
        ([1, 2], [1], "each x"),
        ([[1, 2]], [[1, 2]], "each x"),
        ([1, 2], [1, np.inf], "NaNs"),
        ([1, 2], [1, 2, 3], "each x"),
    ],
)
def test_arguments_outside_the_domain_are_refused(x, y, why):
    with pytest.raises(ValueError, match=why):
        fit(x, y)

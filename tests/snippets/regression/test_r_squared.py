import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import r2_score

from snippets.regression.r_squared import adjusted_r_squared, r_squared, uncentred_r_squared


@given(st.integers(0, 10**6), st.integers(2, 30))
def test_against_scikit_learn(seed, n):
    y, y_hat = np.random.default_rng(seed).normal(1, size=(2, n))
    assert r_squared(y, y_hat) == pytest.approx(r2_score(y, y_hat))
    # Mirrored data have mean zero, so their centred score is the uncentred one.
    assert uncentred_r_squared(y, y_hat) == pytest.approx(r2_score([*y, *-y], [*y_hat, *-y_hat]))


@given(st.integers(0, 10**6))
def test_with_an_intercept_it_is_the_squared_correlation(seed):
    x, y = np.random.default_rng(seed).normal(size=(2, 10))
    assert r_squared(y, np.polyval(np.polyfit(x, y, 1), x)) == pytest.approx(np.corrcoef(x, y)[0, 1] ** 2)


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_the_line_through_the_origin_in_any_units(unit):
    y, y_hat = unit * np.array([2, 3, 5, 4]), unit * 1.3 * np.arange(1, 5)
    assert (r_squared(y, y_hat), uncentred_r_squared(y, y_hat)) == pytest.approx((17 / 50, 169 / 180))


def test_the_adjustment_compares_unbiased_variances():
    x, y = np.random.default_rng(0).normal(size=(2, 10))
    y_hat = np.polyval(np.polyfit(x, y, 2), x)
    assert adjusted_r_squared(y, y_hat, 3) == pytest.approx(1 - np.var(y - y_hat, ddof=3) / np.var(y, ddof=1))
    assert adjusted_r_squared(y, y_hat, 1) == pytest.approx(r_squared(y, y_hat))
    for p in 0, 10:
        with pytest.raises(ValueError, match="1 to n - 1"):
            adjusted_r_squared(y, y_hat, p)


@pytest.mark.parametrize(
    ("score", "y", "y_hat", "why"),
    [
        (r_squared, [0.1, 0.1, 0.1], [1, 2, 3], "constant"),
        (uncentred_r_squared, [0, 0], [1, 2], "zero"),
        (r_squared, [1, 2], [[1], [2]], "n predictions"),
        (r_squared, [], [], "n predictions"),
        (uncentred_r_squared, [1, 2], [1, np.nan], "NaNs"),
    ],
)
def test_arguments_outside_the_domain_are_refused(score, y, y_hat, why):
    with pytest.raises(ValueError, match=why):
        score(y, y_hat)

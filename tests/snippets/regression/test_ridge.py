import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge

from snippets.regression.ridge import degrees_of_freedom, ridge


@given(st.integers(0, 10**6), st.integers(2, 8), st.integers(1, 8), st.floats(0.01, 100))
def test_against_scikit_learn_for_tall_and_wide_designs(seed, n, p, lam):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(n, p)), rng.normal(size=n)
    model = Ridge(alpha=lam, fit_intercept=False)
    assert ridge(X, y, lam) == pytest.approx(model.fit(X, y).coef_)
    hat = model.fit(X, np.eye(n)).predict(X)
    assert degrees_of_freedom(X, lam) == pytest.approx(np.trace(hat))


def test_equal_columns_share_their_weight():
    assert ridge([[1, 1], [-1, -1]], [3, -3], 2) == pytest.approx([1, 1])


@pytest.mark.parametrize(
    ("X", "y", "lam", "why"),
    [
        ([[1]], [1], 0, "positive"),
        ([[1]], [1], np.nan, "finite"),
        ([[np.nan]], [1], 1, "finite matrix"),
        ([1, 2], [1, 2], 1, "matrix"),
        ([[1], [2]], [1], 1, "each row"),
        ([[1]], [np.inf], 1, "finite y"),
        ([[1, 1], [3, 3]], [1, 2], 1e-20, "rounding"),
    ],
)
def test_arguments_outside_the_domain_are_refused(X, y, lam, why):
    with pytest.raises(ValueError, match=why):
        ridge(X, y, lam)

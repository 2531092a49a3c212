import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.ensemble import GradientBoostingRegressor, HistGradientBoostingClassifier

from snippets.learning.boosting import fit, predict


def test_squared_error_against_scikit_learn():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    expected = GradientBoostingRegressor(n_estimators=20, random_state=0).fit(X, y).predict(X)
    assert predict(fit(X, y, 20, lam=0), X) == pytest.approx(expected)


def test_second_order_weights_against_scikit_learn():
    rng = np.random.default_rng(0)
    X, new = rng.integers(8, size=(2, 400, 3))
    y = X[:, 0] * X[:, 1] + rng.normal(0, 12, 400) > 15
    expected = HistGradientBoostingClassifier(
        learning_rate=0.3, max_iter=8, max_depth=2, min_samples_leaf=1, l2_regularization=2
    ).fit(X, y)
    model = fit(X, y, 8, nu=0.3, depth=2, lam=2, logistic=True)
    assert predict(model, new) == pytest.approx(expected.decision_function(new), abs=1e-5)


@pytest.mark.parametrize(
    ("options", "why"), [({"logistic": True}, "0s and 1s"), ({"nu": 0}, "nu"), ({"lam": -1}, "lam")]
)
def test_arguments_outside_the_domain_are_refused(options, why):
    with pytest.raises(ValueError, match=why):
        fit([[0], [1]], [-1, 1], **options)


@pytest.mark.parametrize("shape", [(2, 1), (2, 3), (2,), (), (2, 2, 2)])
def test_new_rows_of_the_wrong_width_are_refused_though_no_split_uses_the_last_column(shape):
    model = fit([[0, 5], [1, 5]], [0, 1], 3)
    with pytest.raises(ValueError, match="2 columns"):
        predict(model, np.zeros(shape))

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from snippets.learning.decision_trees import best_split, fit, predict


@pytest.mark.parametrize(("criterion", "alpha"), [("gini", 0.01), ("entropy", 0.03)])
def test_a_pruned_classifier_against_scikit_learn(criterion, alpha):
    X, y = load_breast_cancer(return_X_y=True)
    X = X[:, :10]  # With all 30 features the best split is tied, and scikit-learn breaks ties at random.
    expected = DecisionTreeClassifier(criterion=criterion, ccp_alpha=alpha, random_state=0).fit(X, y)
    tree = fit(X, np.eye(2)[y], alpha=alpha, entropy=criterion == "entropy")
    assert predict(tree, X) == pytest.approx(expected.predict_proba(X))


def test_regression_on_new_rows_against_scikit_learn():
    X, y = load_diabetes(return_X_y=True, scaled=False)
    expected = DecisionTreeRegressor(max_depth=2, random_state=0).fit(X[:300], y[:300]).predict(X[300:])
    assert predict(fit(X[:300], y[:300] + 1e9, depth=2), X[300:]) - 1e9 == pytest.approx(expected)


def test_the_best_split_against_trying_each():
    rng = np.random.default_rng(0)
    X, y = rng.integers(6, size=(30, 3)), rng.normal(size=30)

    def fall(j, t):
        return 30 * y.var() - sum(side.sum() * y[side].var() for side in (X[:, j] <= t, X[:, j] > t))

    gain, j, t = max((fall(j, t), j, t) for j in range(3) for t in np.arange(0.5, 5))
    assert best_split(X, y) == pytest.approx((j, t, gain))


@pytest.mark.parametrize(("alpha", "expected"), [(0, [0, 1, 1, 0]), (0.08, [0, 1, 1, 0]), (0.09, [0.5] * 4)])
def test_a_split_that_gains_nothing_can_pay_later(alpha, expected):
    X = [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert predict(fit(X, [0, 1, 1, 0], alpha=alpha), X).tolist() == expected


def test_equal_rows_and_neighbouring_floats():
    X = [[1 + 2.0**-52], [1 + 2.0**-51], [1 + 2.0**-51]]
    assert predict(fit(X, [0, 1, 2]), X).tolist() == [0, 1.5, 1.5]


def test_entropy_of_numbers_is_refused():
    with pytest.raises(ValueError, match="one-hot"):
        fit([[0], [1]], [0, 1], entropy=True)


@pytest.mark.parametrize("shape", [(2, 1), (2, 3), (2,), (), (2, 2, 2)])
def test_new_rows_of_the_wrong_width_are_refused_though_no_split_uses_the_last_column(shape):
    model = fit([[0, 5], [1, 5]], [0, 1])
    with pytest.raises(ValueError, match="2 columns"):
        predict(model, np.zeros(shape))

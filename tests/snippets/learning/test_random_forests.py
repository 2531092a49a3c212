import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeRegressor

from snippets.learning.random_forests import fit, predict


def test_one_tree_is_scikit_learns_on_the_same_bootstrap_sample():
    x, y, new = np.random.default_rng(1).normal(size=(3, 60))
    bag = np.random.default_rng(0).integers(60, size=60)
    expected = DecisionTreeRegressor().fit(x[bag, None], y[bag])
    forest, oob = fit(x[:, None], y, 1, np.random.default_rng(0), trees=1)
    assert predict(forest, new[:, None]) == pytest.approx(expected.predict(new[:, None]))
    assert oob == pytest.approx(np.where(np.isin(range(60), bag), np.nan, expected.predict(x[:, None])), nan_ok=True)


def test_breast_cancer_beside_scikit_learn():
    X, y = load_breast_cancer(return_X_y=True)
    expected = RandomForestClassifier(60, max_features=5, oob_score=True, random_state=0).fit(X[::2], y[::2])
    forest, oob = fit(X[::2], np.eye(2)[y[::2]], 5, np.random.default_rng(0), trees=60)
    assert np.abs(predict(forest, X[1::2]) - expected.predict_proba(X[1::2])).mean() < 0.025
    assert np.mean(oob.argmax(axis=1) == y[::2]) == pytest.approx(expected.oob_score_, abs=0.02)


@pytest.mark.parametrize(("m", "share"), [(1, 1 / 4), (2, 1 / 2), (4, 1)])
def test_the_one_good_feature_is_tried_m_times_in_p(m, share):
    X = np.random.default_rng(0).normal(size=(20, 4))
    (trees, _), _ = fit(X, X[:, 2] > 0, m, np.random.default_rng(0), trees=150)
    assert np.mean([tree[0, 0] == 2 for tree in trees]) == pytest.approx(share, abs=0.1)


def test_too_many_features_are_refused():
    with pytest.raises(ValueError, match="m from 1 to p"):
        fit([[0], [1]], [0, 1], 2, np.random.default_rng(0))


@pytest.mark.parametrize("shape", [(2, 1), (2, 3), (2,), (), (2, 2, 2)])
def test_new_rows_of_the_wrong_width_are_refused_though_no_split_uses_the_last_column(shape):
    model = fit([[0, 5], [1, 5]], [0, 1], 1, np.random.default_rng(0), trees=3)[0]
    with pytest.raises(ValueError, match="2 columns"):
        predict(model, np.zeros(shape))

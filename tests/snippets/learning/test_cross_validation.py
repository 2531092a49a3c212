import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from snippets.learning.cross_validation import cross_validate, folds, group_folds, standardise, stratified_folds


@pytest.mark.parametrize(("n", "forward", "splitter"), [(103, False, KFold(5)), (100, True, TimeSeriesSplit(4))])
def test_against_a_scikit_learn_pipeline(n, forward, splitter):
    def loss(X, y, X_new, y_new):
        return np.mean((Ridge(30).fit(standardise(X, X), y).predict(standardise(X, X_new)) - y_new) ** 2)

    X, y = (part[:n] for part in load_diabetes(return_X_y=True, scaled=False))
    pipeline = make_pipeline(StandardScaler(), Ridge(30))
    expected = -cross_val_score(pipeline, X, y, cv=splitter, scoring="neg_mean_squared_error")
    assert cross_validate(loss, X, y, folds(n, 5), forward) == pytest.approx(expected)


def test_stratified_folds_are_even_and_random():
    rng = np.random.default_rng(0)
    y = rng.choice(3, 101, p=[0.1, 0.3, 0.6])
    fold = stratified_folds(y, 4, rng)
    for rows in (y == 0, y == 1, y == 2, y >= 0):
        assert np.ptp(np.bincount(fold[rows], minlength=4)) <= 1
    assert (fold != stratified_folds(y, 4, rng)).any()


def test_a_group_stays_in_one_fold():
    rng = np.random.default_rng(0)
    groups = rng.choice(list("abcdefg"), 60)
    fold = group_folds(groups, 3, rng)
    assert len(set(zip(groups, fold, strict=True))) == 7 and set(fold) == {0, 1, 2}


def test_a_constant_column_is_only_centred():
    assert standardise([[0.1]] * 3, [[1.1]]).item() == pytest.approx(1)


@pytest.mark.parametrize("k", [1, 6, 2.5])
def test_an_impossible_number_of_folds_is_refused(k):
    with pytest.raises(ValueError, match="from 2 to n"):
        folds(5, k)

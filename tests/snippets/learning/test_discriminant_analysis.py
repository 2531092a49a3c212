import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import multivariate_normal
from sklearn.datasets import load_breast_cancer, load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB

from snippets.learning.discriminant_analysis import fit, posterior


@pytest.mark.parametrize("load", [load_wine, load_breast_cancer])
@pytest.mark.parametrize(
    ("shared", "shrink", "model"),
    [(True, 0, LinearDiscriminantAnalysis(solver="lsqr")), (False, 1, GaussianNB(var_smoothing=0))],
)
def test_against_scikit_learn(load, shared, shrink, model):
    X, y = load(return_X_y=True)
    expected = model.fit(X[::2], y[::2]).predict_proba(X[1::2])
    assert posterior(fit(X[::2], y[::2], shared, shrink), X[1::2]) == pytest.approx(expected, abs=1e-5)


def test_qda_is_bayes_rule_in_any_units():
    X, y = load_wine(return_X_y=True)
    laws = [multivariate_normal(X[y == k].mean(axis=0), np.cov(X[y == k].T, ddof=0)) for k in range(3)]
    expected = softmax(np.log(np.bincount(y)) + np.transpose([law.logpdf(X) for law in laws]), axis=1)
    X = X * np.logspace(-8, 8, 13)
    assert posterior(fit(X, y, shared=False), X) == pytest.approx(expected, abs=1e-8)


def test_shrinking_mends_more_features_than_rows():
    X, y = np.random.default_rng(0).normal(size=(6, 10)), [0, 0, 0, 1, 1, 1]
    with pytest.raises(ValueError, match="singular"):
        fit(X, y)
    assert posterior(fit(X, y, shrink=0.5), X).argmax(axis=1).tolist() == y
    with pytest.raises(ValueError, match="constant"):
        fit(np.c_[X, [0.1] * 6], y, shrink=0.5)

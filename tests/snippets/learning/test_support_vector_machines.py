import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.preprocessing import scale
from sklearn.svm import SVC

from snippets.learning.support_vector_machines import decision, fit, hyperplane

X, Y = load_breast_cancer(return_X_y=True)
X, Y = scale(X), 2 * Y - 1


@pytest.mark.parametrize(("C", "gamma"), [(1e-4, 0), (1, 0), (10, 0.03)])
def test_breast_cancer_against_scikit_learn(C, gamma):
    expected = SVC(C=C, kernel="rbf" if gamma else "linear", gamma=gamma or 1, tol=1e-8).fit(X[:300], Y[:300])
    model = fit(X[:300], Y[:300], C, gamma)
    assert decision(model, X[300:]) == pytest.approx(expected.decision_function(X[300:]), abs=1e-3)
    assert len(model[1]) == len(expected.support_)


def test_the_primal_and_the_dual_meet():
    model = fit(X, Y, 0.1)
    w, b = hyperplane(model)
    primal = w @ w / 2 + 0.1 * np.maximum(0, 1 - Y * (X @ w + b)).sum()
    assert primal == pytest.approx(np.abs(model[2]).sum() - w @ w / 2)


def test_far_from_the_origin_with_a_row_in_both_classes():
    x = 1.7e9 + np.array([[-2], [0], [0], [2]])
    assert decision(fit(x, [-1, -1, 1, 1]), x) == pytest.approx([-1, 0, 0, 1], abs=1e-6)


def test_arguments_outside_the_domain_are_refused():
    with pytest.raises(ValueError, match="-1s and 1s"):
        fit([[0], [1]], [0, 1])
    with pytest.raises(ValueError, match="C > 0"):
        fit([[0], [1]], [-1, 1], 0)
    with pytest.raises(ValueError, match="linear"):
        hyperplane(fit([[0], [1]], [-1, 1], gamma=1))


def test_a_missing_label_is_refused():
    with pytest.raises(ValueError, match="n labels"):
        fit([[0], [1], [2]], [-1, 1])

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine
from sklearn.linear_model import LogisticRegression

from snippets.regression.softmax_regression import fit, predict


def test_unscaled_wine_against_scikit_learn():
    X, y = load_wine(return_X_y=True)
    design = np.c_[np.ones(len(X)), X]
    W = fit(design[::2], 10 * y[::2] + 5, [0] + [0.5] * 13)
    model = LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(X[::2], y[::2])
    assert W[1:] == pytest.approx(model.coef_.T, abs=1e-6)
    assert predict(design[1::2], W) == pytest.approx(model.predict_proba(X[1::2]), abs=1e-6)


def test_with_no_penalty_groups_get_their_own_shares():
    W = fit([[1, 0]] * 4 + [[1, 1]] * 5, [0, 0, 1, 2, 0, 1, 1, 1, 2], 0)
    assert predict([[1, 0], [1, 1]], W) == pytest.approx(np.array([[0.5, 0.25, 0.25], [0.2, 0.6, 0.2]]))


def test_one_separable_class_needs_a_penalty():
    X, y = load_iris(return_X_y=True)
    with pytest.raises(ValueError, match="separable"):
        fit(np.c_[np.ones(150), X], y, 0)


def test_where_full_newton_steps_overshoot():
    X = np.c_[np.ones(6), [0, 13, 3, -1, 1, 3], [-25, 8, -4, 3, -6, -2]]
    y = [2, 2, 0, 1, 0, 0]
    W = fit(X, y, 0.001)
    assert X.T @ (np.eye(3)[y] - predict(X, W)) == pytest.approx(0.002 * W, abs=1e-10)

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer

from snippets.learning.adaboost import decision, fit


def test_each_round_takes_the_stump_of_least_weighted_error():
    rng = np.random.default_rng(0)
    X, y = rng.integers(6, size=(40, 3)), rng.choice([-1, 1], 40)
    stumps, p = fit(X, y, 8)
    every = [sign * np.where(x > t, 1, -1) for x in X.T for t in range(6) for sign in (-1, 1)]
    for m in range(8):
        w = np.exp(-y * decision((stumps[:m], p), X))
        error = min(np.average(h != y, weights=w) for h in every)
        vote = decision((stumps[m : m + 1], p), X)
        assert np.average(np.sign(vote) != y, weights=w) == pytest.approx(error)
        assert np.abs(vote) == pytest.approx(np.log((1 - error) / error) / 2)


def test_breast_cancer_on_new_rows():
    X, y = load_breast_cancer(return_X_y=True)
    model = fit(X[::2], 2 * y[::2] - 1, 100)
    right = (decision(model, X) > 0) == y
    assert right[::2].all() and right[1::2].mean() > 0.93


def test_a_perfect_stump_and_a_useless_one():
    assert np.sign(decision(fit([[0], [1]], [1, -1], 200), [[0.4], [0.6]])).tolist() == [1, -1]
    assert decision(fit([[0], [0]], [1, -1], 5), [[0]]).tolist() == [0]
    with pytest.raises(ValueError, match="-1s and 1s"):
        fit([[0], [1]], [0, 1], 1)


@pytest.mark.parametrize("shape", [(2, 1), (2, 3), (2,), (), (2, 2, 2)])
def test_new_rows_of_the_wrong_width_are_refused_though_no_split_uses_the_last_column(shape):
    model = fit([[0, 5], [1, 5]], [-1, 1], 3)
    with pytest.raises(ValueError, match="2 columns"):
        decision(model, np.zeros(shape))

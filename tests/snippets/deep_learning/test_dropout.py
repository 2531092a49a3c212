from itertools import product

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import Ridge

from snippets.deep_learning.dropout import dropout, fit
from tests.snippets.deep_learning.differences import assert_gradients, normals


def test_the_share_dropped_and_the_mean():
    y, _ = dropout(np.full(100_000, 3), 0.2, np.random.default_rng(0))
    assert np.mean(y == 0) == pytest.approx(0.2, abs=0.005) and y.mean() == pytest.approx(3, abs=0.02)


def test_the_mask_is_the_backward_pass():
    x, dy = normals((3, 4), (3, 4))
    _, mask = dropout(x, 0.3, np.random.default_rng(1))
    assert_gradients(lambda x: np.sum(dy * dropout(x, 0.3, np.random.default_rng(1))[0]), [x], [mask * dy])


def test_fit_against_least_squares_on_every_mask():
    X, y = normals((5, 3), 5)
    masks = np.array(list(product([0, 1], repeat=3)))
    weights = np.sqrt(np.where(masks, 0.7, 0.3).prod(axis=1))
    A = np.vstack([weight * X * mask / 0.7 for mask, weight in zip(masks, weights, strict=True)])
    assert fit(X, y, 0.3) == pytest.approx(np.linalg.lstsq(A, np.kron(weights, y))[0])


def test_fit_against_ridge_on_real_data_with_an_empty_column():
    X, y = load_breast_cancer(return_X_y=True)
    lengths = np.linalg.norm(X, axis=0)
    expected = Ridge(alpha=0.25, fit_intercept=False).fit(X / lengths, y).coef_ / lengths
    assert fit(np.c_[X, 0 * y], y, 0.2) == pytest.approx([*expected, 0])


@pytest.mark.parametrize(
    "call", [lambda: dropout([1], 1, np.random.default_rng(0)), lambda: fit([[1], [2]], [[1], [2]], 0.5)]
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()

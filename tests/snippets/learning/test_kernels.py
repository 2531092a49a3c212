from functools import partial

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF
from sklearn.kernel_ridge import KernelRidge

from snippets.learning.kernels import fit, gaussian, polynomial, predict, variance

X, Y = load_diabetes(return_X_y=True)


def test_a_gaussian_process_against_scikit_learn():
    model = fit(partial(gaussian, ell=0.2), X[:100], Y[:100], 0.3)
    expected = GaussianProcessRegressor(RBF(0.2), alpha=0.3, optimizer=None).fit(X[:100], Y[:100])
    mean, sd = expected.predict(X[100:150], return_std=True)
    assert predict(model, X[100:150]) == pytest.approx(mean)
    assert variance(model, X[100:150]) == pytest.approx(sd**2)


def test_kernel_ridge_against_scikit_learn():
    expected = KernelRidge(alpha=0.1, kernel="poly", degree=3, gamma=1).fit(X[:100], Y[:100]).predict(X[100:])
    assert predict(fit(partial(polynomial, d=3), X[:100], Y[:100], 0.1), X[100:]) == pytest.approx(expected)


def test_timestamps_keep_their_distance():
    assert gaussian([[1.7e9]], [[1.7e9 + 1]]).item() == pytest.approx(np.exp(-0.5))


@pytest.mark.parametrize(
    ("kernel", "lam", "why"),
    [(lambda X, Z: abs(X - Z.T), 0.1, "positive definite"), (gaussian, 1e-14, "rounding"), (gaussian, 0, "lam > 0")],
)
def test_a_system_with_no_sound_answer_is_refused(kernel, lam, why):
    with pytest.raises(ValueError, match=why):
        fit(kernel, [[0], [0], [1]], [1, 2, 3], lam)


def test_a_penalty_is_lost_beside_a_large_kernel():
    with pytest.raises(ValueError, match="rounding"):
        fit(partial(polynomial, d=1), [[1e7], [1e7]], [0, 1], 1)

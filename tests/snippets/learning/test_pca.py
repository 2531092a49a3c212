import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA

from snippets.learning.pca import centre, fit, inverse_transform, pca, reconstruct, scores, transform


@given(st.integers(0, 10**6), st.integers(4, 9), st.integers(3, 7), st.integers(1, 3))
def test_against_scikit_learn(seed, n, p, k):
    X = np.random.default_rng(seed).normal(5, 2, (n, p))
    model = PCA(k, svd_solver="full").fit(X)
    variances, V = pca(X)
    assert centre(X) == pytest.approx(X - model.mean_)
    assert variances[:k] == pytest.approx(model.explained_variance_ * (n - 1) / n)
    assert pytest.approx(model.components_) == V[:, :k].T
    assert scores(X, k) == pytest.approx(model.transform(X))
    assert reconstruct(X, k) == pytest.approx(model.inverse_transform(model.transform(X)))


@pytest.mark.parametrize("k", range(5))
def test_the_error_is_the_variance_left_out(k):
    X = np.random.default_rng(0).normal(size=(20, 4))
    assert np.sum((X - reconstruct(X, k)) ** 2) / len(X) == pytest.approx(pca(X)[0][k:].sum())


def test_new_rows_against_scikit_learn():
    known, new = np.split(load_wine().data, [100])
    model, expected = fit(known, 3), PCA(3, svd_solver="full").fit(known)
    Z = transform(model, new)
    assert pytest.approx(expected.transform(new)) == Z
    assert inverse_transform(model, Z) == pytest.approx(expected.inverse_transform(Z))
    assert transform(model, new[0]) == pytest.approx(Z[0])
    with pytest.raises(ValueError, match="columns"):
        transform(model, new[:, :1])


def test_many_single_precision_rows_are_rebuilt():
    X = np.random.default_rng(0).normal(1000, 1, (100_000, 2)).astype(np.float32)
    assert np.abs(reconstruct(X, 2) - X).max() < 1e-6


@pytest.mark.parametrize(
    ("X", "k", "why"),
    [
        ([[0.1, 0.7]] * 3, 1, "vary"),
        ([[1e200], [-1e200]], 1, "range"),
        ([1, 2], 1, "matrix"),
        ([[1], [np.nan]], 1, "NaNs"),
        ([[1], [2]], 2, "integer"),
        ([[1], [2]], -1, "integer"),
        ([[1], [2]], 0.5, "integer"),
        ([[1, 0], [2, 3]], 3, "integer"),
    ],
)
def test_arguments_outside_the_domain_are_refused(X, k, why):
    with pytest.raises(ValueError, match=why):
        reconstruct(X, k)

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, load_wine

from snippets.learning.k_means import assign, fit, lloyd, loss, plus_plus


def test_from_the_same_start_against_scikit_learn():
    X = load_wine().data
    expected = KMeans(4, init=X[:4], tol=0).fit(X[::2])
    centres = lloyd(X[:4], X[::2])
    assert centres == pytest.approx(expected.cluster_centers_)
    assert loss(centres, X[::2]) == pytest.approx(expected.inertia_)
    assert (assign(centres, X[1::2]) == expected.predict(X[1::2])).all()


def test_the_best_start_wins_far_from_the_origin():
    X = load_iris().data
    centres = fit(X + 1e9, 3, np.random.default_rng(0))
    assert loss(centres - 1e9, X) == pytest.approx(KMeans(3, n_init=10, random_state=0).fit(X).inertia_)


def test_seeds_are_drawn_by_squared_distance():
    rng = np.random.default_rng(0)
    draws = np.array([plus_plus([[0], [1], [3]], 2, rng).ravel() for _ in range(1500)])
    assert np.mean(draws[draws[:, 0] == 0, 1] == 3) == pytest.approx(0.9, abs=0.04)


def test_empty_clusters_are_refilled():
    X = [[0], [1], [5], [9]]
    assert set(assign(lloyd([[2], [100], [200]], X), X)) == {0, 1, 2}


def test_more_clusters_than_distinct_rows_are_refused():
    with pytest.raises(ValueError, match="distinct"):
        fit([[0], [0], [1]], 3, np.random.default_rng(0))

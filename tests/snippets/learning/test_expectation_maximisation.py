import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.mixture import GaussianMixture

from snippets.learning.expectation_maximisation import e_step, fit, m_step

X = load_iris().data


@pytest.mark.parametrize("ridge", [0, 0.01])
def test_iris_against_scikit_learn(ridge):
    expected = GaussianMixture(3, reg_covar=ridge, tol=1e-10, max_iter=1000, random_state=0).fit(X)
    model = fit(X, 3, np.random.default_rng(0), ridge=ridge)
    (R, log_density), order = e_step(model, X + 0.1), model[1][:, 0].argsort()
    assert log_density == pytest.approx(expected.score_samples(X + 0.1), abs=0.02)
    assert R[:, order] == pytest.approx(expected.predict_proba(X + 0.1)[:, expected.means_[:, 0].argsort()], abs=0.01)


def test_the_likelihood_never_falls():
    R, scores = np.random.default_rng(0).dirichlet([1, 1], len(X)), []
    for _ in range(20):
        R, log_density = e_step(m_step(X, R), X)
        scores.append(log_density.sum())
    assert np.diff(scores).min() > -1e-9 and scores[-1] > scores[0] + 10


def test_units_do_not_matter():
    rows = X, X * [1e-8, 1, 1e3, 1e8] + [0, 0, 1e9, 0]
    R, moved = (e_step(fit(each, 2, np.random.default_rng(0), starts=1), each)[0] for each in rows)
    assert moved == pytest.approx(R, abs=1e-6)


def test_a_collapse_is_refused_and_a_ridge_stops_it():
    rows = [[0], [1], [2], [50.1], [50.1], [50.1]]
    with pytest.raises(ValueError, match="collapsed"):
        fit(rows, 2, np.random.default_rng(0))
    _, _, S = fit(rows, 2, np.random.default_rng(0), ridge=0.1)
    assert np.sort(S.ravel()) == pytest.approx([0.1, 2 / 3 + 0.1])

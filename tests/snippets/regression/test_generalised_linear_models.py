import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes
from sklearn.linear_model import PoissonRegressor, Ridge

from snippets.regression import logistic_regression
from snippets.regression.generalised_linear_models import fit, predict

X, Y = load_diabetes(return_X_y=True, scaled=False)
DESIGN = np.c_[np.ones(len(X)), X]


@pytest.mark.parametrize("lam", [0, 500])
def test_poisson_with_exposure_against_scikit_learn(lam):
    exposure = np.random.default_rng(0).uniform(1, 3, len(X))
    w = fit(DESIGN, Y, "poisson", [0] + [lam] * 10, np.log(exposure))
    model = PoissonRegressor(alpha=2 * lam / exposure.sum(), solver="newton-cholesky", tol=1e-12)
    model.fit(X, Y / exposure, sample_weight=exposure)
    assert w == pytest.approx([model.intercept_, *model.coef_], rel=1e-6)
    assert predict(DESIGN, w, "poisson", np.log(exposure)) == pytest.approx(model.predict(X) * exposure)


def test_the_normal_family_is_ridge_regression():
    w = fit(DESIGN, Y, "normal", [0] + [3] * 10)
    assert predict(DESIGN, w, "normal") == pytest.approx(Ridge(alpha=6).fit(X, Y).predict(X))


def test_the_bernoulli_family_is_logistic_regression():
    X, y = load_breast_cancer(return_X_y=True)
    assert fit(X, y, "bernoulli", 0.1) == pytest.approx(logistic_regression.fit(X, y, 0.1))


@pytest.mark.parametrize("size", [1e-6, 1, 1e12])
def test_counts_of_any_size_beside_timestamps(size):
    design = np.c_[np.ones(4), 1.7e9 + np.array([0, 0, 3600, 3600])]
    w = fit(design, size * np.array([0, 4, 4, 8]), "poisson")
    assert predict(design, w, "poisson") / size == pytest.approx([2, 2, 6, 6])


@pytest.mark.parametrize(
    ("X", "y", "family", "why"),
    [
        ([[1, 0], [1, 0], [1, 1]], [1, 3, 0], "poisson", "finite"),
        ([[1], [1]], [0, 0], "poisson", "finite"),
        ([[1], [1]], [1, 1], "bernoulli", "finite"),
        ([[1, -1], [1, 1]], [0, 1], "bernoulli", "finite"),
        ([[1], [1]], [1, -1], "poisson", "range"),
        ([[1], [1]], [0, 2], "bernoulli", "range"),
        ([[1, 2], [1, 2]], [1, 2], "normal", "rank"),
        (np.float32([[0.1, 0.3], [0.7, 2.1], [1.1, 3.3]]), [1, 2, 4], "normal", "rank"),
        ([[1], [1]], [[1], [2]], "normal", "n targets"),
    ],
)
def test_data_with_no_fit_are_refused(X, y, family, why):
    with pytest.raises(ValueError, match=why):
        fit(X, y, family)


def test_the_best_weights_may_be_zero():
    assert fit([[1], [-1]], [0, 0], "normal") == pytest.approx([0])

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn import covariance

from snippets.finance.portfolios import beta, frontier, ledoit_wolf, minimum_variance, tangency

rng = np.random.default_rng(0)
X = rng.normal(size=(40, 4)) * [1, 2, 3, 1] + rng.normal(size=(40, 1))
SIGMA, MU = np.cov(X.T), np.array([1, 2, 4, 1.5])


def search(objective, *equations):
    constraints = [{"type": "eq", "fun": f} for f in (lambda w: w.sum() - 1, *equations)]
    return pytest.approx(minimize(objective, np.ones(4) / 4, constraints=constraints, tol=1e-14).x, abs=1e-5)


def test_weights_against_a_constrained_search():
    assert minimum_variance(SIGMA) == search(lambda w: w @ SIGMA @ w)
    assert frontier(SIGMA, MU, 3) == search(lambda w: w @ SIGMA @ w, lambda w: w @ MU - 3)
    assert tangency(SIGMA, MU, 0.5) == search(lambda w: (0.5 - w @ MU) / np.sqrt(w @ SIGMA @ w))


def test_means_that_differ_by_rounding_are_refused():
    with pytest.raises(ValueError, match="differ"):
        frontier(SIGMA, [0.3, 0.1 + 0.2, 0.3, 0.3], 0.4)


def test_an_asset_that_is_nearly_cash_is_accepted():
    assert minimum_variance(np.diag([1e-20, 1])) == pytest.approx([1, 1e-20], rel=1e-9, abs=0)


def test_beta_against_a_fitted_line():
    assert beta(X + 5, X[:, 0] + 3) == pytest.approx(np.polyfit(X[:, 0], X, 1)[0])


@pytest.mark.parametrize("returns", [X, X[:3], X[:2], rng.normal(size=(500, 3))])
def test_shrinkage_against_scikit_learn(returns):
    for ours, theirs in zip(ledoit_wolf(returns), covariance.ledoit_wolf(returns), strict=True):
        assert ours == pytest.approx(theirs)


@pytest.mark.parametrize("kind", [np.float64, np.float32])
@pytest.mark.parametrize("days", [250, 300])
def test_300_assets_need_shrinkage(days, kind):
    rng = np.random.default_rng(1)
    returns = (0.01 * (rng.normal(size=(days, 300)) + rng.normal(size=(days, 1)))).astype(kind)
    with pytest.raises(ValueError, match="shrink"):
        minimum_variance(np.cov(returns.T).astype(kind))
    Sigma, _ = ledoit_wolf(returns)
    marginal_risks = Sigma @ minimum_variance(Sigma.astype(kind))
    assert marginal_risks == pytest.approx(marginal_risks.mean(), rel=1e-4)


@pytest.mark.parametrize(
    "call",
    [
        lambda: minimum_variance([[1, 0.5], [0, 1]]),
        lambda: minimum_variance([[1, 2], [2, 1]]),
        lambda: minimum_variance([[0, 0], [0, 1]]),
        lambda: minimum_variance(X),
        lambda: tangency(SIGMA, MU, 3),
        lambda: tangency(SIGMA, [1]),
        lambda: beta(X, np.ones(40)),
        lambda: beta(X, X[:, :1]),
        lambda: ledoit_wolf(X[:1]),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match=r"need|must|Sigma"):
        call()


def test_no_tangency_when_cash_earns_the_minimum_variance_mean():
    with pytest.raises(ValueError, match="below"):
        tangency(np.eye(2), [1, 3], 2)

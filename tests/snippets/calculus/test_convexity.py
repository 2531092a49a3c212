import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.special import logsumexp

from snippets.calculus.convexity import counterexample, dual_bound, jensen_gap


def test_the_gap_of_the_squared_length_is_the_total_variance():
    rng = np.random.default_rng(0)
    x, p = rng.normal(size=(7, 3)), rng.random(7)
    assert jensen_gap(lambda v: v @ v, x, p) == pytest.approx(np.trace(np.cov(x.T, aweights=p, ddof=0)))


@pytest.mark.parametrize("f", [logsumexp, np.linalg.norm, np.max, lambda v: 1e9 + v.sum(), np.sum])
def test_a_convex_function_has_no_counterexample(f):
    assert counterexample(f, [-3, -3], [3, 3], np.random.default_rng(0), 200) is None


@pytest.mark.parametrize("f", [np.prod, lambda v: 1e-30 * np.prod(v), lambda v: v @ v + 0.01 * np.cos(50 * v[0])])
def test_a_counterexample_is_one(f):
    x, y = counterexample(f, [-3, -3], [3, 3], np.random.default_rng(0))
    assert f((x + y) / 2) > (f(x) + f(y)) / 2 and np.abs([x, y]).max() <= 3


def test_the_best_bound_is_the_primal_minimum():
    rng = np.random.default_rng(0)
    A, b = rng.normal(size=(3, 5)), rng.random(3)
    primal = minimize(lambda x: x @ x / 2, np.zeros(5), constraints={"type": "ineq", "fun": lambda x: A @ x - b})
    dual = minimize(lambda lam: -dual_bound(A, b, lam), np.ones(3), bounds=[(0, None)] * 3)
    assert -dual.fun == pytest.approx(primal.fun, rel=1e-5)


def test_negative_weights_and_multipliers_are_refused():
    with pytest.raises(ValueError, match="weight"):
        jensen_gap(np.square, [1, 2], [2, -1])
    with pytest.raises(ValueError, match="multiplier"):
        dual_bound([[1]], [1], [-1])

import numpy as np
import pytest
from scipy import special, stats
from scipy.optimize import approx_fprime, minimize
from sklearn.linear_model import LogisticRegression

from snippets.reinforcement_learning.preference_learning import (
    bradley_terry,
    dpo_loss,
    group_advantages,
    optimal_policy,
)

WINS = np.random.default_rng(0).integers(0, 9, (6, 6)) * (1 - np.eye(6))


@pytest.mark.parametrize(("wins", "lam"), [(WINS, 0), (WINS, 2), (np.triu(WINS), 0.01), (np.diag([3, 0, 5], 1), 1)])
def test_scores_against_logistic_regression(wins, lam):
    i, j = wins.nonzero()
    X = np.eye(len(wins))[i] - np.eye(len(wins))[j]
    model = LogisticRegression(C=1 / (2 * lam + 1e-12), fit_intercept=False, tol=1e-12, max_iter=1000)
    model.fit(np.r_[X, -X], np.repeat([1, 0], len(X)), np.tile(wins[i, j], 2))
    assert bradley_terry(wins, lam) == pytest.approx(model.coef_[0], abs=1e-4)


@pytest.mark.parametrize("scale", [1e-12, 1, 1e9])
def test_a_ladder_of_lopsided_matches(scale):
    wins = scale * (1000 * np.eye(50, k=1) + np.eye(50, k=-1))
    assert np.diff(bradley_terry(wins)) == pytest.approx(-np.log(1000))


def test_one_player_scores_zero():
    assert bradley_terry([[0]]).tolist() == [0]


def test_optimal_policy_against_a_search():
    ref, r = np.array([0.2, 0.3, 0.5]), np.array([1, 0.5, -1])
    found = minimize(lambda z: 0.7 * stats.entropy(special.softmax(z), ref) - special.softmax(z) @ r, r, tol=1e-10)
    assert optimal_policy(ref, r, 0.7) == pytest.approx(special.softmax(found.x), abs=1e-5)


def test_no_reward_revives_an_answer_that_the_reference_never_gives():
    assert optimal_policy([[0, 0.5, 0.5]], [[1e4, 2e3, 0]], 0.1).tolist() == [[0, 1, 0]]


def test_dpo_against_its_definition():
    log_pi, log_ref = -np.random.default_rng(0).exponential(5, (2, 4, 2))

    def loss(flat):
        ratio = np.exp(flat.reshape(4, 2) - log_ref) ** 0.3
        return -np.log(ratio[:, 0] / ratio.sum(axis=1)).mean()

    value, gradient = dpo_loss(log_pi, log_ref, 0.3)
    assert value == pytest.approx(loss(log_pi))
    assert gradient.ravel() == pytest.approx(approx_fprime(log_pi.ravel(), loss), abs=1e-6)
    assert dpo_loss([[-5000, -1]], [[-1, -1]], 1)[0] == 4999


def test_group_advantages_against_scipy():
    assert group_advantages(WINS) == pytest.approx(stats.zscore(WINS, axis=1))
    assert group_advantages([0.1] * 3).tolist() == [0, 0, 0]


@pytest.mark.parametrize(
    "call",
    [
        lambda: bradley_terry(np.triu(WINS)),
        lambda: bradley_terry(np.kron(np.eye(2), WINS)),
        lambda: bradley_terry(-WINS, 1),
        lambda: bradley_terry(WINS[:2]),
        lambda: optimal_policy([1, 1], [0, 0], 1),
        lambda: optimal_policy([1, 0], [0, 0], 0),
        lambda: dpo_loss([[0, 0, 0]], [[0, 0, 0]], 1),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match=r"need|must"):
        call()

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import log_softmax

from snippets.reinforcement_learning.policy_gradients import advantages, clipped_objective, log_policy, policy_gradient

rng = np.random.default_rng(0)
LOGITS, ACTIONS, A = rng.normal(size=(20, 3)), rng.integers(3, size=20), rng.normal(size=20)


def test_log_policy_against_scipy():
    assert log_policy(1000 * LOGITS) == pytest.approx(log_softmax(1000 * LOGITS, axis=1))


def test_gradient_against_finite_differences():
    expected = approx_fprime(LOGITS.ravel(), lambda z: A @ log_softmax(z.reshape(20, 3), 1)[range(20), ACTIONS] / 20)
    assert policy_gradient(LOGITS, ACTIONS, A).ravel() == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("lam", [0, 0.6, 1])
def test_advantages_are_a_mixture_of_k_step_returns(lam):
    rng = np.random.default_rng(1)
    rewards, values = rng.normal(size=(2, 5)), rng.normal(size=(2, 6))
    for t in range(5):
        ks = range(1, 6 - t)
        returns = [rewards[:, t : t + k] @ 0.9 ** np.arange(k) + 0.9**k * values[:, t + k] for k in ks]
        weights = [lam ** (k - 1) * (1 if k == ks[-1] else 1 - lam) for k in ks]
        assert advantages(rewards, values, 0.9, lam)[:, t] == pytest.approx(np.dot(weights, returns) - values[:, t])


def test_clipped_objective_against_its_two_cases():
    def objective(log_new):
        ratio = np.exp(log_new - LOGITS[:, 1])
        return np.mean(A * np.where(A > 0, np.minimum(ratio, 1.3), np.maximum(ratio, 0.7)))

    value, gradient = clipped_objective(LOGITS[:, 0], LOGITS[:, 1], A, 0.3)
    assert value == pytest.approx(objective(LOGITS[:, 0]))
    assert gradient == pytest.approx(approx_fprime(LOGITS[:, 0], objective), abs=1e-6)


@pytest.mark.parametrize(
    "call",
    [
        lambda: policy_gradient(LOGITS, ACTIONS - 1, A),
        lambda: policy_gradient(LOGITS, ACTIONS, A[:, None]),
        lambda: policy_gradient(LOGITS[:1], ACTIONS, A),
        lambda: advantages([1, 2], [0, 0], 0.9),
        lambda: advantages([1], [0, 0], 1.1),
        lambda: clipped_objective(A, A, A[:, None], 0.2),
        lambda: clipped_objective(A, A, A, 0),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match=r"need|shapes"):
        call()


def test_logits_with_no_rows_are_refused():
    with pytest.raises(ValueError, match="each row"):
        policy_gradient([0, 1], [0], [1])

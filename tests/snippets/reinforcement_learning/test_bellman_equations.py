import numpy as np
import pytest
from scipy.optimize import linprog

from snippets.reinforcement_learning.bellman_equations import evaluate, q_learning, value_iteration

rng = np.random.default_rng(0)
P, R = rng.dirichlet(np.ones(4), (4, 3)), rng.normal(size=(4, 3))


def test_evaluate_against_adding_up_the_steps():
    policy, where, total = np.random.default_rng(1).dirichlet(np.ones(3), 4), np.eye(4), 0
    for t in range(200):
        total += 0.8**t * where @ (policy * R).sum(axis=1)
        where = where @ (policy[:, :, None] * P).sum(axis=1)
    assert evaluate(P, R, 0.8, policy) == pytest.approx(total)


@pytest.mark.parametrize("gamma", [0, 0.5, 0.99])
def test_value_iteration_against_a_linear_programme(gamma):
    rows = (gamma * P - np.eye(4)[:, None]).reshape(12, 4)
    V = linprog(np.ones(4), rows, -R.ravel(), bounds=(None, None)).x
    Q = value_iteration(P, R, gamma)
    assert Q.max(axis=1) == pytest.approx(V)
    assert evaluate(P, R, gamma, np.eye(3)[Q.argmax(axis=1)]) == pytest.approx(V)


def test_the_tolerance_is_met_and_not_by_much():
    assert 0.0009 < 10 - value_iteration([[[1]]], [[1]], 0.9, tol=1e-3)[0, 0] <= 0.001


def test_q_learning_finds_the_optimal_values_from_random_play():
    rng = np.random.default_rng(2)
    s, a = rng.integers([4, 3], size=(30_000, 2)).T
    t = (rng.random((30_000, 1)) > P[s, a].cumsum(axis=1)).sum(axis=1)
    steps = np.column_stack([s, a, rng.normal(R[s, a], 0.3), t, 0 * s])
    assert q_learning(steps, 4, 3, 0.7) == pytest.approx(value_iteration(P, R, 0.7), abs=0.06)


def test_nothing_follows_the_end_of_an_episode():
    assert q_learning([[0, 0, 5, 0, 1], [0, 1, 1, 0, 1], [1, 0, 1, 0, 0]], 2, 2, 1).tolist() == [[5, 1], [6, 0]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: value_iteration(P, R, 1),
        lambda: value_iteration(P, R, 0.5, tol=0),
        lambda: value_iteration(2 * P, R, 0.5),
        lambda: value_iteration(P.transpose(1, 0, 2), R, 0.5),
        lambda: evaluate(P, R, 0.5, [1, 0, 0]),
        lambda: q_learning([[0, 0, 1, 0]], 1, 1, 0.5),
        lambda: q_learning([[-1, 0, 1, 0, 0]], 1, 1, 0.5),
        lambda: q_learning([[0, 1, 1, 0, 0]], 1, 1, 0.5),
        lambda: q_learning([[0.5, 0, 1, 0, 0]], 1, 1, 0.5),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match=r"need|must|range"):
        call()

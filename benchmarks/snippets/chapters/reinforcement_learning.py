from functools import partial

import numpy as np
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression

from benchmarks.snippets.timing import Call, Case
from snippets.reinforcement_learning import bellman_equations, policy_gradients, preference_learning

rng = np.random.default_rng(0)


def value_iteration(n: int) -> tuple[Call, Call]:
    P, R = rng.dirichlet(np.ones(n), (n, 4)), rng.normal(size=(n, 4))
    rows = (0.9 * P - np.eye(n)[:, None]).reshape(-1, n)
    theirs = partial(optimize.linprog, np.ones(n), rows, -R.ravel(), bounds=(None, None))
    return partial(bellman_equations.value_iteration, P, R, 0.9), theirs


def log_policy(n: int) -> tuple[Call, Call]:
    logits = rng.normal(size=(n, 100))
    return partial(policy_gradients.log_policy, logits), partial(special.log_softmax, logits, axis=1)


def bradley_terry(n: int) -> tuple[Call, Call]:
    wins = rng.integers(1, 9, (n, n))
    i, j = np.triu_indices(n, 1)
    X = np.tile(np.eye(n)[i] - np.eye(n)[j], (2, 1))
    model = LogisticRegression(C=1, fit_intercept=False)
    theirs = partial(model.fit, X, np.repeat([1, 0], len(i)), np.r_[wins[i, j], wins[j, i]])
    return partial(preference_learning.bradley_terry, wins, lam=1), theirs


CASES = [
    Case("bellman_equations.value_iteration", "scipy.optimize.linprog", 30, "states", value_iteration),
    Case("policy_gradients.log_policy", "scipy.special.log_softmax", 1000, "rows", log_policy),
    Case("preference_learning.bradley_terry", "sklearn.linear_model.LogisticRegression", 20, "players", bradley_terry),
]

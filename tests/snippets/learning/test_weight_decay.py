import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.learning.weight_decay import adam, momentum, sgd


def test_sgd_with_decay_reaches_the_ridge_solution():
    rng = np.random.default_rng(0)
    X, y, w = rng.normal(size=(8, 3)), rng.normal(size=8), np.zeros(3)
    for _ in range(300):
        w = sgd(w, X.T @ (X @ w - y), 0.05, lam=2)
    assert w == pytest.approx(np.linalg.solve(X.T @ X + 2 * np.eye(3), X.T @ y))


@pytest.mark.parametrize(("penalty", "decay", "limit"), [(0.5, 0, 10 / 3), (0, 0.5, 100 / 21)])
def test_where_momentum_settles(penalty, decay, limit):
    x, v = 1, 0
    for _ in range(400):
        x, v = momentum(x, v, x - 5 + penalty * x, 0.1, decay)
    assert x == pytest.approx(limit)


@given(st.floats(0.01, 0.3), st.floats(0, 1), st.floats(0, 0.95))
def test_momentum_with_decay_follows_a_retuned_penalty(gamma, lam, beta):
    x = y = np.array([1.0, -2.0])
    v, u = np.zeros(2), lam * y / (1 - gamma * lam)
    for _ in range(6):
        x, v = momentum(x, v, np.sin(x), gamma, lam, beta)
        y, u = momentum(y, u, np.sin(y) + (1 - beta) * lam * y, gamma, 0, beta * (1 - gamma * lam))
    assert x == pytest.approx(y)


@given(st.integers(0, 10**6))
def test_adam_against_weighted_averages_of_all_past_gradients(seed):
    gradients = np.random.default_rng(seed).normal(size=(5, 2, 3))
    x, m, s = np.ones((2, 3)), np.zeros((2, 3)), np.zeros((2, 3))
    for t in range(1, 6):
        ages = np.arange(t)[::-1]
        mean = np.average(gradients[:t], axis=0, weights=0.9**ages)
        square = np.average(gradients[:t] ** 2, axis=0, weights=0.999**ages)
        expected = 0.95 * x - 0.1 * mean / (np.sqrt(square) + 1e-8)
        x, m, s = adam(x, m, s, gradients[t - 1], t, 0.1, 0.5)
        assert x == pytest.approx(expected)


def test_adamw_stops_at_the_reciprocal_of_the_decay():
    x, m, s = 1, 0, 0
    for t in range(1, 400):
        x, m, s = adam(x, m, s, x - 5, t, 0.1, 0.5, betas=(0.9, 0.9))
    assert x == pytest.approx(2)


def test_a_lone_zero_starts_the_state_of_an_array():
    assert adam([1, 1], 0, 0, [5, -3], 1, 0.1)[0] == pytest.approx([0.9, 1.1])
    assert momentum([1, 1], 0, [5, -3], 0.1)[0] == pytest.approx([0.5, 1.3])


def test_adam_without_memory_steps_by_the_sign_of_the_gradient():
    assert adam([1, 1], 7, 7, [5, -3], 9, 0.1, betas=(0, 0))[0] == pytest.approx([0.9, 1.1])


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: sgd([1, 2], [1], 0.1), "shape"),
        (lambda: sgd(1, math.nan, 0.1), "NaNs"),
        (lambda: sgd(1, 1, 0), "gamma"),
        (lambda: sgd(1, 1, 0.1, -1), "lam"),
        (lambda: momentum(1, 0, 1, 0.1, beta=1), "beta"),
        (lambda: adam(1, 0, 0, 1, 0, 0.1), "whole"),
        (lambda: adam(1, 0, 0, 1, 1.5, 0.1), "whole"),
        (lambda: adam(1, 0, -1, 1, 1, 0.1), "s >= 0"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, eps=0), "eps"),
        (lambda: sgd(1, 1, -0.1), "gamma"),
        (lambda: sgd(1, 1, math.inf), "gamma"),
        (lambda: sgd(1, 1, 0.1, math.inf), "lam"),
        (lambda: momentum(1, 0, 1, 0.1, beta=-0.5), "beta"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, eps=-1), "eps"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, eps=math.inf), "eps"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, betas=(-0.5, 0.9)), "betas"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, betas=(1, 0.9)), "betas"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, betas=(0.9, -0.5)), "betas"),
        (lambda: adam(1, 0, 0, 1, 1, 0.1, betas=(0.9, 1)), "betas"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()

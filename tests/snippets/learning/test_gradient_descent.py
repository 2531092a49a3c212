import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.learning.gradient_descent import descend, step, tune


@given(st.integers(0, 10**6), st.floats(0.01, 0.3), st.floats(0, 0.95))
def test_the_path_against_powers_of_a_matrix(seed, gamma, beta):
    rng = np.random.default_rng(seed)
    root, x0, I = rng.normal(size=(2, 2)), rng.normal(size=2), np.eye(2)
    H = root @ root.T
    update = np.block([[(1 + beta) * I - gamma * H, -beta * I], [I, 0 * I]])
    expected = [(np.linalg.matrix_power(update, k) @ [*x0, *x0])[:2] for k in range(6)]
    assert descend(lambda x: H @ x, x0, 5, gamma, beta) == pytest.approx(np.array(expected))


def test_it_finds_the_least_squares_solution():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(9, 3)), rng.normal(size=9)
    low, _, high = np.linalg.eigvalsh(X.T @ X)
    path = descend(lambda w: X.T @ (X @ w - y), np.zeros(3), 60, *tune(low, high))
    assert path[-1] == pytest.approx(np.linalg.lstsq(X, y)[0])


@pytest.mark.parametrize(("m", "M"), [(1, 9), (0.5, 200)])
def test_no_nearby_setting_beats_the_tuned_one(m, M):
    def rate(gamma, beta):
        return max(np.abs(np.roots([1, gamma * lam - 1 - beta, beta])).max() for lam in (m, M))

    gamma, beta = tune(m, M)
    nearby = [(a * gamma, b * beta) for a in (0.99, 1, 1.01) for b in (0.99, 1, 1.01)]
    assert min(nearby, key=lambda pair: rate(*pair)) == (gamma, beta)


def test_it_stops_at_the_first_small_gradient():
    assert descend(lambda x: x, [8], 100, 0.5, tol=1).ravel().tolist() == [8, 4, 2, 1, 0.5]
    assert descend(lambda x: x, [8], 1, 0.5).ravel().tolist() == [8, 4]


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: step([1, 2], [1], 0.1), "shaped"),
        (lambda: step([1, 2], [1, 2], 0.1, [[1], [2]]), "dimensions"),
        (lambda: step(1, 1, -0.1), "gamma > 0"),
        (lambda: step(math.nan, 1, 0.1), "not finite"),
        (lambda: descend(lambda x: x, 1, 100, 1e10), "too large"),
        (lambda: descend(lambda x: x, 1, 2.5, 0.1), "whole"),
        (lambda: descend(lambda x: x, 1, 2, 0.1, 1), "beta"),
        (lambda: tune(2, 1), "m <= M"),
        (lambda: descend(lambda x: x, 1, 2, 0.1, -0.5), "beta"),
        (lambda: descend(lambda x: x, 1, 0, 0.1), "whole"),
        (lambda: descend(lambda x: x, 1, 2, 0.1, tol=-0.5), "tol"),
        (lambda: step(1, 1, 0), "gamma > 0"),
        (lambda: tune(0, 1), "0 < m"),
        (lambda: tune(1, math.inf), "finite"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()

import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.linalg import null_space
from sklearn.datasets import load_wine

from snippets.calculus.lagrange_multipliers import nearest_probabilities, stationary


@given(st.integers(0, 10**6))
def test_stationary_against_eliminating_the_constraint(seed):
    rng = np.random.default_rng(seed)
    M, b, c = rng.normal(size=(5, 3)), rng.normal(size=3), 1 + rng.random()
    start, along = c * b / (b @ b), null_space([b])
    best = start - along @ np.linalg.lstsq(M @ along, M @ start)[0]
    x, lam = stationary(M.T @ M, b, c)
    assert x == pytest.approx(best)
    # The best value is proportional to c squared, and the multiplier is its slope.
    assert lam == pytest.approx(np.sum((M @ best) ** 2) / c)


@pytest.mark.parametrize("scale", [1e-20, 1, 1e20])
def test_the_largest_product_in_any_units(scale):
    x, lam = stationary([[0, 2 * scale], [0, 0]], [1, 2], 5)
    assert [*x, lam / scale] == pytest.approx([5 / 2, 5 / 4, 5 / 4])


@given(st.lists(st.floats(-2, 2), min_size=1, max_size=4).map(np.array))
def test_nearest_probabilities_against_trying_every_set_of_zeros(a):
    kept = [np.array(mask) for mask in itertools.product([0, 1], repeat=len(a)) if any(mask)]
    candidates = [mask * (a - (a @ mask - 1) / mask.sum()) for mask in kept]
    best = min((x for x in candidates if (x >= 0).all()), key=lambda x: np.sum((x - a) ** 2))
    assert nearest_probabilities(a) == pytest.approx(best, abs=1e-7)


def test_huge_entries_still_sum_to_one():
    assert nearest_probabilities([1e20, 1e20]) == pytest.approx([0.5, 0.5])


def test_constrained_least_squares_against_eliminating_the_constraints():
    X, y = load_wine(return_X_y=True)
    B, c = np.array([np.ones(13), np.arange(13)]), np.array([1, 2])
    start, along = np.linalg.pinv(B) @ c, null_space(B)
    best = start + along @ np.linalg.lstsq(X @ along, y - X @ start)[0]
    w, lam = stationary(X.T @ X, B, c, g=-X.T @ y)
    assert w == pytest.approx(best)
    assert B.T @ lam == pytest.approx(X.T @ (X @ best - y), abs=1e-6)


def test_each_variable_and_constraint_may_have_its_own_units():
    x, _ = stationary(np.diag([1e30, 1e-30, 1]), [[1e15, 1e-15, 0], [0, 0, 1e-40]], [2, 3e-40])
    assert x * [1e15, 1e-15, 1] == pytest.approx([1, 1, 3])


def test_each_row_is_projected():
    assert nearest_probabilities([[0, 5, 5], [0.9, 0.5, 0.1]]).ravel() == pytest.approx([0, 0.5, 0.5, 0.7, 0.3, 0])


def test_a_variable_that_the_objective_ignores():
    assert stationary(np.diag([1e-40, 0]), [1, 1], 3)[0] == pytest.approx([0, 3])


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: stationary(np.eye(2), [1], 1), "n by n"),
        (lambda: stationary(np.eye(2), [0, 0], 1), "not zero"),
        (lambda: stationary(np.eye(2), [1, 1], math.nan), "NaNs"),
        (lambda: stationary([[1, 0], [0, -1]], [1, 1], 1), "no single"),
        (lambda: nearest_probabilities([]), "zero-size"),
        (lambda: nearest_probabilities([math.inf]), "NaNs"),
        (lambda: stationary([[1]], [1, 1], 1), "n by n"),
        (lambda: stationary(np.eye(2), [1, 1], [1, 2]), "a c for each"),
        (lambda: stationary(np.eye(2), np.eye(2), 1), "a c for each"),
        (lambda: stationary(np.eye(3), [[1, 0, 0], [2, 0, 0]], [1, 2]), "no single"),
    ],
)
def test_refusals(call, why):
    with pytest.raises(ValueError, match=why):
        call()

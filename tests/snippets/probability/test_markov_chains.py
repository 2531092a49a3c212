import itertools
import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.metrics import confusion_matrix

from snippets.probability.markov_chains import hitting_times, stationary, transition_matrix


def walk(weights):
    return weights / weights.sum(axis=1, keepdims=True)


chains = st.integers(1, 5).flatmap(lambda n: arrays(int, (n, n), elements=st.integers(1, 9))).map(walk)


@given(chains)
@example(np.array([[0.9, 0.1], [0.5, 0.5]]))
def test_stationary_against_a_high_power_and_the_return_times(M):
    assert stationary(M) == pytest.approx(np.linalg.matrix_power(M, 1024)[0])
    assert stationary(M) == pytest.approx([1 / hitting_times(M, j)[j] for j in range(len(M))])


def test_hitting_times_against_summing_the_probability_of_not_having_arrived():
    cube = walk(np.array([[(u ^ v).bit_count() == 1 for v in range(8)] for u in range(8)]))
    law, total = np.eye(8)[0], 0
    for _ in range(400):
        total += law.sum()
        law = law @ cube
        law[7] = 0
    assert hitting_times(cube, 7)[0] == pytest.approx(total) == 10


def test_a_periodic_chain_the_knight_returns_to_its_corner():
    squares = list(itertools.product(range(8), repeat=2))
    moves = np.array([[abs((a - c) * (b - d)) == 2 for c, d in squares] for a, b in squares])
    assert stationary(walk(moves)) == pytest.approx(moves.sum(axis=1) / moves.sum())
    assert hitting_times(walk(moves), 0)[0] == pytest.approx(168)


def test_one_absorbing_state():
    M = [[0.75, 0.25], [0, 1]]
    assert stationary(M) == pytest.approx([0, 1])
    assert hitting_times(M, 1) == pytest.approx([4, 1])
    with pytest.raises(ValueError, match="cannot always reach"):
        hitting_times(M, 0)


@pytest.mark.parametrize("function", [stationary, lambda M: hitting_times(M, 0)])
@pytest.mark.parametrize("M", [[], [[0.5, 0.5]], [[0.9, 0.5], [0.1, 0.5]], [[2, -1], [0, 1]], [[math.nan]], np.eye(2)])
def test_bad_chains_are_refused(function, M):
    with pytest.raises(ValueError, match=r"square|sum to 1|the chain|NaN"):
        function(M)


@pytest.mark.parametrize("j", [-1, 1, 0.5, math.nan])
def test_bad_targets_are_refused(j):
    with pytest.raises(ValueError, match="a state"):
        hitting_times([[1]], j)


@pytest.mark.parametrize(("a", "b"), [(1e-15, 0.4), (0.4, 1e-15), (1e-20, 3e-20)])
def test_rare_moves_against_the_two_state_formulas(a, b):
    M = [[1 - a, a], [b, 1 - b]]
    assert stationary(M) == pytest.approx([b / (a + b), a / (a + b)], rel=1e-9, abs=0)
    assert hitting_times(M, 1)[0] == pytest.approx(1 / a)


def test_a_chain_too_close_to_splitting_is_refused():
    M = np.kron(np.eye(2), np.full((2, 2), 0.5)) + 1e-15
    with pytest.raises(ValueError, match="nearly so"):
        stationary(M)


def test_transition_matrix_against_counting_pairs():
    path = np.random.default_rng(0).integers(20, size=3000, dtype=np.uint8)
    assert transition_matrix(path, 20) == pytest.approx(confusion_matrix(path[:-1], path[1:], normalize="true"))


@pytest.mark.parametrize("path", [[], [0, 0, 1], [0, 1, 2], [0, 1, -1, 0], [0, 1, 0.5, 0], [[0, 1], [1, 0]]])
def test_bad_paths_are_refused(path):
    with pytest.raises(ValueError, match="path"):
        transition_matrix(path, 2)

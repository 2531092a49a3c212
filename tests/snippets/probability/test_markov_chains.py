import itertools
import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from snippets.probability.markov_chains import hitting_times, stationary


def walk(weights):
    return weights / weights.sum(axis=1, keepdims=True)


chains = st.integers(1, 5).flatmap(lambda n: arrays(int, (n, n), elements=st.integers(1, 9))).map(walk)


@given(chains)
@example(np.array([[0.9, 0.1], [0.5, 0.5]]))
def test_stationary_against_a_high_power_and_the_return_times(M):
    assert stationary(M) == pytest.approx(np.linalg.matrix_power(M, 1024)[0])
    assert stationary(M) == pytest.approx([1 / hitting_times(M, j)[j] for j in range(len(M))])


def test_hitting_times_against_summing_the_chance_of_not_having_arrived():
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
    with pytest.raises(ValueError, match=r"square|sum to 1|the chain"):
        function(M)


@pytest.mark.parametrize("j", [-1, 1, 0.5, math.nan])
def test_bad_targets_are_refused(j):
    with pytest.raises(ValueError, match="a state"):
        hitting_times([[1]], j)

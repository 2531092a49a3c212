from itertools import product
from math import comb

import numpy as np
import pytest

from snippets.puzzles.winning_strategies import drops, nim_move, pirates, weighing_plan
from stories.puzzles.winning_strategies import fewest_drops, nim


@pytest.mark.parametrize("n", [1, 2, 5, 6, 20, 21])
def test_every_second_pirate_gets_a_coin(n):
    bribes = [1 - i % 2 for i in range(1, n)]
    assert pirates(n, 10) == [10 - sum(bribes), *bribes]


def test_nim_against_a_search():
    for heaps in product(range(9), repeat=3):
        after = nim_move(heaps)
        assert (after is not None) == nim(*heaps)
        if after:
            assert not nim(*after) and sorted(np.sign(np.subtract(heaps, after))) == [0, 0, 1]


@pytest.mark.parametrize("eggs", [1, 2, 3, 4, 50])
def test_drops_against_a_search(eggs):
    assert [drops(floors, eggs) for floors in range(70)] == [fewest_drops(floors, eggs) for floors in range(70)]


def test_a_huge_building():
    floors = comb(10**9 + 1, 2)
    assert (drops(floors, 2), drops(floors + 1, 2), drops(2**60, 10**9)) == (10**9, 10**9 + 1, 61)


@pytest.mark.parametrize("w", [2, 3, 4, 5])
def test_the_scale_tells_every_case_apart(w):
    plan = np.array(weighing_plan(w))
    coins = (3**w - 3) // 2
    weights = 10 + np.vstack([np.eye(coins), -np.eye(coins)])
    assert len({tuple(tilts) for tilts in np.sign(weights @ plan)}) == 2 * coins


@pytest.mark.parametrize(
    ("function", "arguments"),
    [(pirates, (0, 5)), (pirates, (12, 5)), (drops, (5, 0)), (drops, (5.5, 2)), (nim_move, ([1, -1],))],
)
def test_bad_counts_are_refused(function, arguments):
    with pytest.raises(ValueError, match="need"):
        function(*arguments)

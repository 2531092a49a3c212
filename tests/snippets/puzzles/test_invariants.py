from itertools import accumulate, product

import pytest

from snippets.puzzles.invariants import block, calls, start


@pytest.mark.parametrize("k", [1, 2, 4])
def test_all_but_the_first_are_right_and_the_first_cannot_see_their_hat(k):
    for rest in product(range(k), repeat=4):
        (said,) = {tuple(calls([first, *rest], k)) for first in range(k)}
        assert said[1:] == rest and said[0] in range(k)


def test_the_car_gets_round_every_small_circuit():
    for fuel, cost in product(product(range(4), repeat=3), repeat=2):
        if sum(fuel) >= sum(cost):
            s = start(fuel, cost)
            assert s in range(3) and min(accumulate(fuel[i % 3] - cost[i % 3] for i in range(s, s + 3))) >= 0


def test_decimals_that_just_last_are_enough():
    assert start([0, 0.3], [0.1, 0.2]) == 1


def test_every_short_list_has_its_block():
    for numbers in product(range(-1, 4), repeat=4):
        i, j = block(numbers)
        assert 0 <= i < j <= 4 and sum(numbers[i:j]) % 4 == 0


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (calls, ([0, 2], 2)),
        (calls, ([0, 1], 2.5)),
        (calls, ([0.5], 2)),
        (start, ([1], [2])),
        (start, ([], [])),
        (start, ([1, 1], [1])),
        (block, ([],)),
        (block, ([1.5],)),
    ],
)
def test_bad_input_is_refused(function, arguments):
    with pytest.raises(ValueError):
        function(*arguments)

from itertools import combinations_with_replacement, permutations
from statistics import fmean

import pytest

from snippets.puzzles.symmetry_arguments import own_seat, position, runs_out_first
from stories.puzzles import symmetry_arguments as story


def test_positions_against_every_deal():
    for j, k, n in combinations_with_replacement(range(1, 8), 3):
        assert position(j, k, n) == pytest.approx(story.marked_position(j, k, n))


@pytest.mark.parametrize("jar", ["rr", "rbbb", "rrbbgg", "rrbgggw"])
def test_running_out_against_every_order(jar):
    first = fmean(min(set(jar), key="".join(order).rindex) == "r" for order in permutations(jar))
    assert runs_out_first(jar.count("r"), [jar.count(c) for c in set(jar) - {"r"}]) == pytest.approx(first)


def test_many_like_colours_are_equally_likely_to_run_out():
    assert runs_out_first(5, [5] * 59) * 60 == 1


def test_seats_against_every_boarding():
    for j, n in combinations_with_replacement(range(1, 8), 2):
        assert own_seat(j, n) == pytest.approx(story.own_seat(j, n))


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (position, (3, 2, 5)),
        (position, (1, 6, 5)),
        (own_seat, (4, 3)),
        (own_seat, (1.5, 3)),
        (runs_out_first, (1, [0])),
    ],
)
def test_impossible_counts_are_refused(function, arguments):
    with pytest.raises(ValueError, match="need"):
        function(*arguments)

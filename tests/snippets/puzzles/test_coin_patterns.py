import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from snippets.puzzles.coin_patterns import beats, overlap, wait

pairs = st.integers(1, 6).flatmap(lambda m: st.tuples(*[st.text("HT", min_size=m, max_size=m)] * 2))


def race(patterns, p=0.5):
    """The mean length, then each pattern's chance, from the chain on the longest prefix held."""
    states = sorted({pattern[:k] for pattern in patterns for k in range(len(pattern))})
    known = states + list(patterns)
    moves = np.zeros((len(states), len(known)))
    for row, state in enumerate(states):
        for toss, chance in (("H", p), ("T", 1 - p)):
            moves[row, known.index(max(filter((state + toss).endswith, known), key=len))] += chance
    inside, out = np.hsplit(moves, [len(states)])
    return np.linalg.solve(np.eye(len(states)) - inside, np.column_stack([np.ones(len(states)), out]))[0]


@given(st.text("HT", min_size=1, max_size=7), st.integers(1, 9))
@example("HTHTH", 5)
def test_wait_against_a_markov_chain(a, tenths):
    assert float(wait(a, Fraction(tenths, 10))) == pytest.approx(race([a], tenths / 10)[0])


@given(pairs)
@example(("HTHH", "THTH"))
def test_beats_and_overlap_against_a_markov_chain(pair):
    a, b = pair
    assume(a != b)
    length, a_wins, b_wins = race(pair)
    assert float(beats(b, a)) == pytest.approx(b_wins)
    assert a_wins * overlap(a, b) + b_wins * overlap(b, b) == pytest.approx(length)


def test_ones_and_zeros_mean_heads_and_tails():
    assert wait((1, 1, 0), Fraction(1, 3)) == wait("HHT", Fraction(1, 3)) == Fraction(27, 2)


@pytest.mark.parametrize(("b", "a"), [("", ""), ("HX", "HT"), ("H", "HT"), ("HT", "HT"), ("HT", (1, 0)), ([2], [1])])
def test_bad_races_are_refused(b, a):
    with pytest.raises(ValueError, match="patterns"):
        beats(b, a)


@pytest.mark.parametrize("p", [0, 1, math.nan])
def test_bad_coins_are_refused(p):
    with pytest.raises(ValueError, match="0 < p < 1"):
        wait("HT", p)


@given(st.text("HT", min_size=1, max_size=5), st.text("HT", min_size=1, max_size=5), st.integers(1, 9))
@example("HH", "THTT", 3)
def test_a_biased_coin_and_unequal_lengths_against_a_markov_chain(a, b, tenths):
    assume(a not in b and b not in a)
    assert float(beats(b, a, Fraction(tenths, 10))) == pytest.approx(race([a, b], tenths / 10)[2])


def test_numpy_tosses_and_probability():
    assert wait(np.uint8([1, 1]), np.float32(0.25)) == 4 + 16

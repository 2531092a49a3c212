import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.puzzles.dice_with_rerolls import FACES, best_of, f, with_fee


@pytest.mark.parametrize("n", [1, 2, 3])
def test_f_is_the_best_of_every_threshold_policy_on_every_run_of_faces(n):
    def total(bars):
        runs = itertools.product(FACES, repeat=n)
        return sum(next(k for k, bar in zip(run, (*bars, 1), strict=True) if k >= bar) for run in runs)

    assert f(n) == Fraction(max(map(total, itertools.product(range(1, 8), repeat=n - 1))), 6**n)


@given(st.integers(5, 60))
def test_f_against_its_closed_form(n):
    assert f(n) == 6 - Fraction(47, 54) * Fraction(5, 6) ** (n - 5) < best_of(n)


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_best_of_against_every_throw(n):
    assert best_of(n) == Fraction(sum(map(max, itertools.product(FACES, repeat=n))), 6**n)


@pytest.mark.parametrize("t", FACES)
def test_with_fee_against_a_linear_system_for_the_worth_of_each_face(t):
    faces = np.array(FACES)
    moves = np.outer(faces < t, np.full(6, 1 / 6))
    worth = np.linalg.solve(np.eye(6) - moves, np.where(faces < t, -1, faces))
    assert float(with_fee(t)) == pytest.approx(worth.mean())


@pytest.mark.parametrize("function", [f, best_of, with_fee])
@pytest.mark.parametrize("n", [0, -1, 2.5, math.nan, math.inf])
def test_arguments_outside_the_domain_are_refused(function, n):
    with pytest.raises(ValueError, match="whole number"):
        function(n)


@pytest.mark.parametrize("sides", [1, 2, 20])
def test_other_dice_against_every_pair_of_faces(sides):
    faces = range(1, sides + 1)
    pairs = list(itertools.product(faces, repeat=2))
    assert f(2, sides) == Fraction(max(sum(a if a >= bar else b for a, b in pairs) for bar in faces), sides**2)
    assert best_of(2, sides) == Fraction(sum(map(max, pairs)), sides**2)

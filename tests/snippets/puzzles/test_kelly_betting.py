import itertools
import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar

from snippets.puzzles.kelly_betting import growth, stake, stake_from_returns

chances, odds = st.floats(0.05, 0.95), st.floats(0.1, 20)


@given(st.floats(0, 0.99), chances, odds)
@example(0.2, 0.6, 1)
def test_growth_against_playing_out_every_run_of_four_rounds(f, p, b):
    mean_log = 0
    for run in itertools.product([(p, b), (1 - p, -1)], repeat=4):
        wealth = 1
        for _, profit in run:
            wealth += profit * f * wealth
        mean_log += math.prod(chance for chance, _ in run) * math.log(wealth)
    assert growth(f, p, b) == pytest.approx(mean_log / 4)


@given(chances, odds)
@example(0.6, 1)
def test_stake_against_a_numerical_search(p, b):
    found = minimize_scalar(lambda f: -growth(f, p, b), bounds=(0, 0.999))
    assert stake(p, b) == pytest.approx(found.x, abs=1e-4)


@pytest.mark.parametrize("function", [stake, lambda p, b: growth(0.1, p, b)])
@pytest.mark.parametrize(("p", "b"), [(0, 1), (-0.1, 1), (0.6, -1), (1, 1), (math.nan, 1), (0.6, 0), (0.6, math.inf)])
def test_bad_bets_are_refused(function, p, b):
    with pytest.raises(ValueError, match="finite odds"):
        function(p, b)


@pytest.mark.parametrize("f", [-0.1, 1, math.nan])
def test_bad_fractions_are_refused(f):
    with pytest.raises(ValueError, match=r"fraction|NaN"):
        growth(f, 0.6, 1)


def test_returns_against_a_numerical_search():
    r = np.random.default_rng(0).normal(0.002, 0.02, 1000)
    found = minimize_scalar(lambda f: -np.log1p(f * r).sum(), bounds=(0, 10))
    assert stake_from_returns(r) == pytest.approx(found.x, rel=1e-4)
    assert stake_from_returns(-r) == 0


def test_returns_of_a_coin_give_the_kelly_fraction():
    assert stake_from_returns([3] * 99 + [-1]) == pytest.approx(stake(0.99, 3), rel=1e-12)


@pytest.mark.parametrize("returns", [[], [0, 1], [[1, -1]]])
def test_returns_need_a_loss(returns):
    with pytest.raises(ValueError, match="loss"):
        stake_from_returns(returns)

import itertools
import math

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar

from snippets.puzzles.kelly_betting import growth, stake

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
@pytest.mark.parametrize(("p", "b"), [(0, 1), (1, 1), (math.nan, 1), (0.6, 0), (0.6, math.inf)])
def test_bad_bets_are_refused(function, p, b):
    with pytest.raises(ValueError, match="finite odds"):
        function(p, b)


@pytest.mark.parametrize("f", [-0.1, 1, math.nan])
def test_bad_shares_are_refused(f):
    with pytest.raises(ValueError, match="share"):
        growth(f, 0.6, 1)

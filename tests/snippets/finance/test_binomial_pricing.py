import math

import numpy as np
import pytest

from snippets.finance import black_scholes
from snippets.finance.binomial_pricing import price, replicate, risk_neutral


def test_replication_against_a_linear_solve():
    shares, cash = np.linalg.solve([[52, 1.05], [36, 1.05]], [7, 2])
    assert replicate(40, 1.3, 0.9, 1.05, 7, 2) == pytest.approx((shares, cash))
    q = risk_neutral(1.3, 0.9, 1.05)
    assert (7 * q + 2 * (1 - q)) / 1.05 == pytest.approx(40 * shares + cash)


@pytest.mark.parametrize("put", [False, True])
@pytest.mark.parametrize("american", [False, True])
def test_against_hedging_every_path(put, american):
    u, R, reinvested = math.exp(0.3 * 0.5), math.exp(0.06 / 4), math.exp(0.08 / 4)

    def value(S, steps):
        payoff = max(95 - S if put else S - 95, 0)
        if steps == 0:
            return payoff
        after = [[S * u * reinvested, R], [S / u * reinvested, R]]
        held = np.linalg.solve(after, [value(S * u, steps - 1), value(S / u, steps - 1)]) @ [S, 1]
        return max(held, payoff) if american else held

    assert price(100, 95, 0.06, 0.3, 1.5, 6, 0.08, put, american) == pytest.approx(value(100, 6))


def test_many_steps_approach_black_scholes():
    option = 100, 110, 0.05, 0.25, 2
    assert price(*option, div=0.02) == pytest.approx(black_scholes.price(*option, div=0.02), abs=5e-3)


def test_early_exercise_helps_a_put_and_not_a_call():
    option = 100, 100, 0.05, 0.2, 1
    assert price(*option, american=True) == pytest.approx(price(*option))
    assert price(*option, put=True, american=True) == pytest.approx(6.09, abs=1e-3)


@pytest.mark.parametrize(
    "call",
    [
        lambda: risk_neutral(1.1, 0.9, 1.1),
        lambda: replicate(100, 1.1, 0.9, 0.9, 1, 0),
        lambda: price(100, 100, 0.5, 0.01, 1, n=2),
        lambda: price(100, 100, 0, 0.2, 0),
        lambda: price(100, 100, 0, 0.2, 1, n=2.5),
    ],
)
def test_bad_trees_are_refused(call):
    with pytest.raises(ValueError, match="need"):
        call()


def test_an_odd_number_of_steps():
    # The stock doubles with probability 1/3, or halves. Three rises pay 7, and two pay 1.
    assert price(1, 1, 0, math.log(2), 3, n=3) == pytest.approx((7 + 6) / 27)

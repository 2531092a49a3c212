import numpy as np
import pytest
from scipy import stats
from scipy.optimize import brentq

from snippets.finance.market_making import inventory_quotes, quotes, update

VALUES, P = np.array([4, -3, 10, 4, 7, 0]), np.array([0.1, 0.3, 0.05, 0.2, 0, 0.35])


@pytest.mark.parametrize("alpha", [0, 0.1, 0.5, 0.95])
def test_each_quote_breaks_even(alpha):
    def profit(at, side):
        gain = side * (at - VALUES)
        return P @ (alpha * np.minimum(gain, 0) + (1 - alpha) / 2 * gain)

    assert quotes(VALUES, P, alpha) == pytest.approx([brentq(profit, -3, 10, args=side) for side in (-1, 1)])


@pytest.mark.parametrize("buy", [False, True])
def test_update_against_simulated_traders(buy):
    rng, n = np.random.default_rng(0), 200_000
    which, at = rng.choice(6, n, p=P), quotes(VALUES, P, 0.4)[buy]
    pays = VALUES[which] > at if buy else VALUES[which] < at
    traded = np.where(rng.random(n) < 0.4, pays, rng.random(n) < 0.5)
    after = update(VALUES, P, 0.4, at, buy)
    assert after == pytest.approx(np.bincount(which[traded]) / traded.sum(), abs=5e-3)
    assert after @ VALUES == pytest.approx(at)


@pytest.mark.parametrize("n", [-2, 0, 3])
def test_inventory_quotes_leave_expected_utility_unchanged(n):
    def utility(units, cash):
        return stats.norm(5, 1.5).expect(lambda v: -np.exp(-0.2 * (units * v + cash)), lb=-20, ub=30)

    bid, ask = inventory_quotes(5, 1.5, n, 0.2)
    assert [utility(n + 1, -bid), utility(n - 1, ask)] == pytest.approx([utility(n, 0)] * 2)


@pytest.mark.parametrize(("p", "alpha"), [([1], 0), ([0.5, 0.6], 0), ([2, -1], 0), ([0.5, 0.5], 1), ([0.5, 0.5], -0.1)])
def test_bad_markets_are_refused(p, alpha):
    with pytest.raises(ValueError, match="need"):
        quotes([0, 1], p, alpha)

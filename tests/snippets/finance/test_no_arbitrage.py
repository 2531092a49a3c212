import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.optimize import brentq, linprog

from snippets.finance.no_arbitrage import arbitrages, bond_yield, duration, forward, present_value

CASH, TIMES = np.array([3, 3, 3, 103]), np.array([0.5, 1, 7, 30])


def grown(amount, rate, years):
    return solve_ivp(lambda _, b: rate * b, (0, years), [amount], rtol=1e-10).y[0, -1]


def test_the_present_value_in_the_bank_meets_every_payment():
    balance = present_value(CASH, TIMES, 0.04)
    for payment, wait in zip(CASH, np.diff(TIMES, prepend=0), strict=True):
        balance = grown(balance, 0.04, wait) - payment
    assert balance == pytest.approx(0, abs=1e-4)


def test_duration_is_the_relative_derivative():
    low, high = (np.log(present_value(CASH, TIMES, 0.04 + h)) for h in (-1e-6, 1e-6))
    assert duration(CASH, TIMES, 0.04) == pytest.approx((low - high) / 2e-6)


@pytest.mark.parametrize("price", [0.01, 20, 112, 150, 1e6])
def test_yield_against_scipy(price):
    expected = brentq(lambda y: CASH @ np.exp(-y * TIMES) - price, -1, 20)
    assert bond_yield(price, CASH, TIMES) == pytest.approx(expected, abs=1e-10)


def test_forward_repays_the_loan_that_bought_the_share():
    assert forward(80, 0.05, 2, div=0.02) == pytest.approx(grown(80 / grown(1, 0.02, 2), 0.05, 2), rel=1e-5)


def test_arbitrage_is_found_exactly_when_a_linear_programme_finds_one():
    rng, K, seen = np.random.default_rng(0), np.array([60, 90, 100, 130]), set()
    final = np.r_[0, K, 1e7][:, None]
    payoffs = np.c_[np.ones(6), np.maximum(final - np.r_[0, K], 0)]
    for _ in range(150):
        C = np.array([38, 15, 10, 2]) + rng.normal(0, 2, 4)
        cheapest = linprog(np.r_[0.9, 90, C], -payoffs, np.zeros(6), bounds=(-1, 1)).fun
        assert bool(arbitrages(K, C, 100, 0.9)) == (cheapest < -1e-7)
        seen.add(cheapest < -1e-7)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("C", "trade"),
    [
        ([16, 12, 6], "buy the 90/100/110 butterfly"),
        ([16, 9, 10], "buy the 100/110 spread"),
        ([12, 4, -1], "buy the 110 call"),
        ([9, 5, 2], "sell the 0/90 spread"),
    ],
)
def test_each_trade_is_named(C, trade):
    assert arbitrages([90, 100, 110], C, 100, 1) == [trade]


@pytest.mark.parametrize("kind", [np.float64, np.float32])
def test_prices_on_a_straight_line_are_no_arbitrage(kind):
    assert arbitrages([100, 101, 102, 103], kind([1.3, 1.2, 1.1, 1.0]), 100, 1) == []


@pytest.mark.parametrize(
    "call",
    [
        lambda: present_value([1, 2], [1], 0),
        lambda: duration([1, -1], [1, 2], 0),
        lambda: bond_yield(0, [1], [1]),
        lambda: bond_yield(1, [-1, 3], [1, 2]),
        lambda: forward(0, 0, 1),
        lambda: forward(1, 0, -1),
        lambda: arbitrages([100, 90], [1, 2], 100, 1),
        lambda: arbitrages([90, 100], [1], 100, 1),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match=r"need|must"):
        call()


def test_rounding_at_tiny_strikes_is_no_arbitrage():
    K = np.arange(1, 30) / 1000
    assert arbitrages(K, 0.97 * (100 - K), 100, 0.97) == []

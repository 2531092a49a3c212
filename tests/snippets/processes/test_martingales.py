import math
from itertools import accumulate, product

import numpy as np
import pytest
from scipy.optimize import brentq

from snippets.processes.martingales import ruin_bound, ruin_exponent, stopped_walk


@pytest.mark.parametrize("steps", [[-1, 1], [-3, 1, 1], [0, 2, 7], [-1]])
@pytest.mark.parametrize("n", [0, 1, 6])
def test_a_stopped_walk_against_every_path(steps, n):
    ends = []
    for path in product(steps, repeat=n):
        totals = list(accumulate(path, initial=0))
        time = next((k for k, total in enumerate(totals) if not -2 < total < 3), n)
        ends.append((totals[time], time))
    assert stopped_walk(steps, -2, 3, n) == pytest.approx(np.mean(ends, axis=0))


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
@pytest.mark.parametrize("edge", [1e-4, 0.1, 2])
def test_the_exponent_against_a_root_finder(unit, edge):
    x = np.random.default_rng(0).normal(size=500)
    x += edge - x.mean()
    root = brentq(lambda theta: np.expm1(-theta * x).mean(), 1e-6, 100, xtol=1e-18)
    assert ruin_exponent(x * unit) * unit == pytest.approx(root, rel=1e-8)


def test_the_bound_is_exact_for_steps_of_one():
    assert ruin_bound([1, 1, 1, -1, -1], 5) == pytest.approx((2 / 3) ** 5)


def test_the_bound_holds_where_the_walk_overshoots():
    walks = np.random.default_rng(0).choice([3, 2, -4], (2000, 500)).cumsum(axis=1)
    ruined = np.mean(walks.min(axis=1) <= -10)
    assert ruined < ruin_bound([3, 2, -4], 10) < 1.3 * ruined


@pytest.mark.parametrize("gains", [[], [1, 2], [1, -1], [1, -2], [[2, -1]], [math.inf, -1]])
def test_gains_with_no_exponent_are_refused(gains):
    with pytest.raises(ValueError, match=r"need|NaN"):
        ruin_exponent(gains)


@pytest.mark.parametrize("arguments", [([0.5], -1, 1, 1), ([1], 0, 1, 1), ([1], -1, 0, 1), ([1], -1, 1, -1)])
def test_bad_walks_are_refused(arguments):
    with pytest.raises(ValueError, match="need"):
        stopped_walk(*arguments)

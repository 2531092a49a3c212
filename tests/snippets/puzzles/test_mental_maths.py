import math

import numpy as np
import pytest
from scipy.stats import norm

from snippets.puzzles.mental_maths import doubling_time, fermi, root


def test_the_bounds_hold_the_root_and_are_close():
    for x in np.arange(1, 400, 0.37):
        low, high = root(x)
        assert low <= math.sqrt(x) <= high and high - low <= 0.25 / math.sqrt(x)
    assert root(49) == (7, 7)


@pytest.mark.parametrize("r", [0.001, 0.08, 3])
def test_the_money_doubles(r):
    assert (1 + r) ** doubling_time(r) == pytest.approx(2)


def test_a_tiny_rate():
    assert doubling_time(1e-20) == pytest.approx(math.log(2) * 1e20)


def test_ninety_percent_ranges_give_a_ninety_percent_range():
    ranges = [(2, 50), (0.1, 0.4), (1000, 3000)]
    z = np.random.default_rng(0).normal(size=(3, 200_000)) / norm.ppf(0.95)
    products = np.prod([a * (b / a) ** ((1 + row) / 2) for (a, b), row in zip(ranges, z, strict=True)], axis=0)
    centre, factor = fermi(ranges)
    assert np.quantile(products, [0.05, 0.5, 0.95]) == pytest.approx(
        [centre / factor, centre, centre * factor], rel=0.02
    )


@pytest.mark.parametrize(
    ("function", "argument"), [(root, 0.5), (root, math.inf), (doubling_time, 0), (fermi, [(0, 1)]), (fermi, [(2, 1)])]
)
def test_bad_input_is_refused(function, argument):
    with pytest.raises(ValueError, match="need"):
        function(argument)

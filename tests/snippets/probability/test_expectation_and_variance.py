import math
import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from snippets.probability.expectation_and_variance import covariance, mean, variance


@given(st.lists(st.tuples(st.integers(-50, 50), st.integers(1, 5)), min_size=1), st.sampled_from([0, 10**9, 10**15]))
def test_against_exact_moments_of_an_urn_even_far_from_zero(kinds, shift):
    urn = [value + shift for value, copies in kinds for _ in range(copies)]
    x, p = [value + shift for value, _ in kinds], [copies / len(urn) for _, copies in kinds]
    assert mean(x, p) == pytest.approx(statistics.mean(urn), rel=1e-13, abs=1e-12)
    assert variance(x, p) == pytest.approx(statistics.pvariance(urn), abs=1e-9)


@pytest.mark.parametrize("function", [mean, variance])
@pytest.mark.parametrize(
    ("x", "p"),
    [
        ([], []),
        ([1, 2], [1]),
        ([1], [0.5, 0.5]),
        ([[1]], [[1]]),
        ([1, 2], [0.5, 0.6]),
        ([1, 2], [1.5, -0.5]),
        ([1, math.inf], [0.5, 0.5]),
        ([1, 2], [1, math.nan]),
    ],
)
def test_what_is_not_a_distribution_is_refused(function, x, p):
    with pytest.raises(ValueError, match=r"probability|NaN"):
        function(x, p)


def test_covariance_of_bytes_with_float32_probabilities_against_numpy():
    x, y, p = np.uint8([10, 250, 30]), np.uint8([200, 5, 90]), np.float32([0.1, 0.2, 0.7])
    assert covariance(x, y, p) == pytest.approx(np.cov(x, y, aweights=p, ddof=0)[0, 1])
    assert mean([1e9] * 3, p) == pytest.approx(1e9, rel=1e-15)

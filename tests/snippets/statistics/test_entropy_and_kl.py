import math

import mpmath
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import special, stats
from sklearn.metrics import log_loss

from snippets.statistics.entropy_and_kl import cross_entropy, entropy, frequencies, kl


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), max_size=6))
@example([(4, 8), (4, 0)])
@example([(4, 8), (5, 1)])
def test_entropy_and_kl_against_scipy_zeros_included(counts):
    counts = np.array([(1, 1), *counts])
    p, q = (counts / counts.sum(axis=0)).T
    assert entropy(p) == pytest.approx(special.entr(p).sum())
    assert kl(p, q) == pytest.approx(special.rel_entr(p, q).sum())
    assert kl(p, q) >= kl(p, p) == 0


def test_the_two_coins_both_ways():
    p, q = [0.5, 0.5], [0.9, 0.1]
    assert (kl(p, q), kl(q, p)) == pytest.approx((stats.entropy(p, q), stats.entropy(q, p)))


def test_cross_entropy_is_the_mean_log_loss_of_a_sample():
    q = [0.2, 0.5, 0.3]
    assert cross_entropy([1 / 4, 1 / 4, 1 / 2], q) == pytest.approx(log_loss([0, 1, 2, 2], [q] * 4))


@pytest.mark.parametrize("function", [entropy, lambda p: kl(p, [0.5, 0.5]), lambda q: cross_entropy([0.5, 0.5], q)])
@pytest.mark.parametrize("law", [[], [[0.5, 0.5]], [1, 1], [2, -1], [math.nan, 1], [math.inf, 0]])
def test_what_is_not_a_distribution_is_refused(function, law):
    with pytest.raises(ValueError, match=r"probabilities|NaN"):
        function(law)


@pytest.mark.parametrize("gap", [2.0**-power for power in (4, 7, 8, 9, 20, 40)])
def test_kl_of_nearly_equal_distributions_against_mpmath(gap):
    p, q = [0.25 + gap, 0.75 - gap], [0.25, 0.75]
    with mpmath.workdps(60):
        expected = sum(a * mpmath.log(mpmath.mpf(a) / b) for a, b in zip(p, q, strict=True))
    assert kl(p, q) == pytest.approx(float(expected), rel=1e-11, abs=0)


def test_float32_probabilities_and_a_model_that_is_all_but_certain():
    p = special.softmax(np.random.default_rng(0).normal(size=50_000).astype(np.float32))
    assert entropy(p) == pytest.approx(stats.entropy(p.astype(float)), rel=1e-12)
    assert kl([1, 0], [1e-320, 1]) == pytest.approx(-math.log(1e-320))


def test_frequencies_against_bincount():
    data = np.uint8([3, 0, 3, 1])
    assert frequencies(data, range(5)) == pytest.approx(np.bincount(data, minlength=5) / 4)


@pytest.mark.parametrize("data", ["", "abc"])
def test_frequencies_need_data_among_the_outcomes(data):
    with pytest.raises(ValueError, match="outcomes"):
        frequencies(data, "ab")


@pytest.mark.parametrize(("p", "q"), [([1], [0.5, 0.5]), ([0.5, 0.5], [1])])
def test_distributions_of_different_lengths_are_refused(p, q):
    with pytest.raises(ValueError, match="same outcomes"):
        kl(p, q)

import math

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import special, stats
from sklearn.metrics import log_loss

from snippets.statistics.entropy_and_kl import cross_entropy, entropy, kl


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
def test_what_is_not_a_law_is_refused(function, law):
    with pytest.raises(ValueError, match="chances"):
        function(law)

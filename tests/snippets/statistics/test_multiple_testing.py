from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from snippets.statistics.multiple_testing import benjamini_hochberg, bonferroni, holm

P = np.array([0.04, 0.001, 0.7, 0.04, 0, 0.012, 1, 0.011])


def test_bonferroni_rejects_below_a_share_of_the_level():
    for alpha in 0.01, 0.09, 0.5:
        assert list(bonferroni(P) <= alpha) == list(alpha / len(P) >= P)
    assert bonferroni(P).max() == 1


def test_holm_is_the_closed_test_over_every_subset():
    subsets = [list(s) for size in range(1, len(P) + 1) for s in combinations(range(len(P)), size)]
    assert holm(P) == pytest.approx(
        [max(min(1, len(s) * P[s].min()) for s in subsets if i in s) for i in range(len(P))]
    )


@pytest.mark.parametrize("p", [P, np.random.default_rng(0).random(500) ** 3, [0.3]])
def test_benjamini_hochberg_against_scipy(p):
    assert benjamini_hochberg(p) == pytest.approx(stats.false_discovery_control(p))


@pytest.mark.parametrize("adjust", [bonferroni, holm, benjamini_hochberg])
@pytest.mark.parametrize("p", [[-0.1], [5], [[0.1]], 0.1])
def test_what_is_no_list_of_p_values_is_refused(adjust, p):
    with pytest.raises(ValueError, match="p-values"):
        adjust(p)

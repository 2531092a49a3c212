import numpy as np
import pytest

from snippets.finance.value_at_risk import expected_shortfall, value_at_risk

LOSSES = np.random.default_rng(0).standard_t(3, 37).round(1)


@pytest.mark.parametrize("percent", [1, 50, 90, 99])
def test_against_a_sorted_list_that_splits_evenly(percent):
    tail = np.sort(np.repeat(LOSSES, 100))[37 * percent :]
    assert value_at_risk(LOSSES, percent / 100) == np.quantile(LOSSES, percent / 100, method="inverted_cdf")
    assert expected_shortfall(LOSSES, percent / 100) == pytest.approx(tail.mean())


@pytest.mark.parametrize("kind", [float, np.float32])
def test_rounding_never_moves_the_rank(kind):
    assert [value_at_risk(range(1, 101), kind(k / 100)) for k in range(1, 100)] == list(range(1, 100))


@pytest.mark.parametrize(("losses", "alpha"), [([], 0.5), ([[1]], 0.5), ([1], 0), ([1], 1), ([1], 95)])
def test_bad_input_is_refused(losses, alpha):
    with pytest.raises(ValueError, match="need"):
        expected_shortfall(losses, alpha)

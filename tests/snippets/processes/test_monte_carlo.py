import numpy as np
import pytest
from scipy import stats

from snippets.processes.monte_carlo import control_variate, estimate, importance

U = np.random.default_rng(0).random(5000)


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_the_estimate_against_scipy(unit):
    assert np.divide(estimate(U * unit), unit) == pytest.approx((U.mean(), stats.sem(U)))


def test_a_control_variate_reads_the_regression_line_at_the_known_mean():
    line = stats.linregress(U - 0.5, np.exp(U))
    mean, error = control_variate(np.exp(U), U, 0.5)
    assert mean == pytest.approx(line.intercept)
    assert error == pytest.approx(line.intercept_stderr, rel=1e-3)


def test_importance_sampling_finds_a_far_tail():
    x = stats.norm.ppf(U, loc=20)
    mean, error = importance(x > 20, stats.norm.logpdf(x) - stats.norm.logpdf(x, loc=20))
    assert abs(mean - stats.norm.sf(20)) < 3 * error < mean / 4


def test_draws_outside_the_target_weigh_nothing():
    assert importance([5, 1], [-np.inf, np.log(2)]) == pytest.approx((1, 1))


@pytest.mark.parametrize(
    "call",
    [
        lambda: estimate([1]),
        lambda: control_variate([1, 2], [3, 3], 3),
        lambda: control_variate([1, 2], [1, 2, 3], 2),
        lambda: importance([1, 2], [0]),
    ],
)
def test_bad_draws_are_refused(call):
    with pytest.raises(ValueError, match="need"):
        call()


def test_a_spare_ratio_is_refused():
    with pytest.raises(ValueError, match="shapes"):
        importance([1, 2], [0, 0, 0])


@pytest.mark.parametrize("scale", [0, 1e-300, 1e300])
def test_the_error_at_any_scale(scale):
    assert estimate(U * scale)[1] == pytest.approx(stats.sem(U) * scale, rel=1e-12, abs=0)

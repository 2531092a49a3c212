import numpy as np
import pytest
from scipy import stats

from snippets.statistics.conjugate_priors import beta_interval, beta_update, gamma_update, normal_update

GRID = np.linspace(0.1, 0.9, 9)


def proportional(f, g):
    return f / f.sum() == pytest.approx(g / g.sum())


def test_each_posterior_is_the_prior_times_the_likelihood():
    assert proportional(
        stats.beta.pdf(GRID, *beta_update(2, 0.5, 3, 8)), stats.beta.pdf(GRID, 2, 0.5) * stats.binom.pmf(3, 8, GRID)
    )
    shape, rate = gamma_update(2, 3, 4, 1.5)
    assert proportional(
        stats.gamma.pdf(GRID, shape, scale=1 / rate),
        stats.gamma.pdf(GRID, 2, scale=1 / 3) * stats.poisson.pmf(4, 1.5 * GRID),
    )
    x = [0.2, 1.5, 0.4]
    assert proportional(
        stats.norm.pdf(GRID, *normal_update(1, 0.5, x, 2)),
        stats.norm.pdf(GRID, 1, 0.5) * stats.norm.pdf(np.c_[x], GRID, 2).prod(axis=0),
    )


def test_no_readings_leave_the_prior():
    assert normal_update(1, 0.5, [], 2) == (1, 0.5)


@pytest.mark.parametrize(
    ("a", "b"), [(1, 1), (8, 4), (0.5, 0.5), (0.5, 300), (0.1, 2), (1001, 19_001), (3, 1e7), (1e6, 2e6)]
)
@pytest.mark.parametrize("alpha", [1e-20, 1e-6, 0.05, 0.9])
def test_the_interval_against_scipy(a, b, alpha):
    assert beta_interval(a, b, alpha) == pytest.approx(
        (stats.beta.ppf(alpha / 2, a, b), stats.beta.isf(alpha / 2, a, b)), rel=1e-6, abs=0
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: beta_update(0, 1, 1, 2),
        lambda: beta_update(1, 1, 3, 2),
        lambda: beta_update(1, 1, 0.7, 10),
        lambda: gamma_update(1, 1, -1, 1),
        lambda: gamma_update(1, 1, 1, 0),
        lambda: normal_update(0, 0, [1], 1),
        lambda: beta_interval(1, 1, 95),
    ],
)
def test_bad_priors_and_data_are_refused(call):
    with pytest.raises(ValueError, match="need"):
        call()

import numpy as np
import pytest
from scipy import stats

from snippets.processes.ito_calculus import euler_maruyama, fit_geometric, ito_sum


def brownian(paths, steps):
    return np.insert(np.random.default_rng(0).normal(0, steps**-0.5, (paths, steps)), 0, 0, axis=1).cumsum(axis=1)


def test_the_sum_telescopes_but_for_the_quadratic_variation():
    W = brownian(3, 50)
    assert 2 * ito_sum(W, W) == pytest.approx(W[:, -1] ** 2 - np.sum(np.diff(W) ** 2, axis=1))


def test_euler_converges_to_geometric_brownian_motion_at_order_one_half():
    W = brownian(300, 1024)
    exact = np.exp(0.3 - 0.8**2 / 2 + 0.8 * W[:, -1])
    coarse, fine = (
        np.abs(euler_maruyama(lambda t, x: 0.3 * x, lambda t, x: 0.8 * x, 1, k / 1024, W[:, ::k])[:, -1] - exact).mean()
        for k in (16, 1)
    )
    assert fine < 0.02
    assert coarse / fine == pytest.approx(4, rel=0.25)


def test_coefficients_see_the_time_at_the_start_of_the_step():
    assert euler_maruyama(lambda t, x: t, lambda t, x: 10 * t, 5, 2, [0, 1, 4]) == pytest.approx([5, 5, 69])


def test_the_fitted_drift_is_that_of_the_mean_price():
    growth = stats.lognorm(0.5, scale=1.1)
    prices = np.cumprod(np.append(1, growth.ppf((np.arange(2000) + 0.5) / 2000)))
    assert fit_geometric(prices, 0.25) == pytest.approx((4 * np.log(growth.mean()), 1), rel=1e-3)


@pytest.mark.parametrize(("prices", "dt"), [([1, 2], 1), ([1, 0, 2], 1), ([1, 2, 3], 0), ([[1, 2, 3]] * 3, 1)])
def test_bad_prices_are_refused(prices, dt):
    with pytest.raises(ValueError, match="need"):
        fit_geometric(prices, dt)


def test_shapes_that_would_broadcast_are_refused():
    with pytest.raises(ValueError, match="one shape"):
        ito_sum([1, 2], [0, 1, 2])

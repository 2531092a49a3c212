import math

import numpy as np
import pytest
from scipy import integrate, special, stats

from snippets.processes.brownian_motion import bridges, crossing_probability, paths, reach_probability

TIMES = np.array([0, 0.3, 0.5, 2])


def test_the_covariance_of_paths_on_an_uneven_grid():
    W = paths(TIMES, 100_000, np.random.default_rng(0))
    assert W.T @ W / len(W) == pytest.approx(np.minimum.outer(TIMES, TIMES), abs=0.02)


def test_bridges_against_the_conditional_normal():
    B = bridges(TIMES, 3, 100_000, np.random.default_rng(0))
    joint = np.minimum.outer(TIMES, TIMES)
    assert B.mean(axis=0) == pytest.approx(3 * joint[-1] / 2, abs=0.01)
    assert np.cov(B.T) == pytest.approx(joint - np.outer(joint[-1], joint[-1]) / 2, abs=0.01)


@pytest.mark.parametrize(
    ("b", "t", "mu", "sigma"),
    [(1, 1, 0, 1), (2, 3, 0.5, 0.7), (1, 9, -2, 3), (1, 1, 1, 0.04), (1, 1, 1, 0.06), (1, 1, -0.1, 0.1)],
)
def test_reaching_against_the_density_of_the_first_passage(b, t, mu, sigma):
    area, _ = integrate.quad(lambda s: b / s * stats.norm.pdf(b, mu * s, sigma * s**0.5), 0, t, epsabs=0)
    assert reach_probability(b, t, mu, sigma) == pytest.approx(area, rel=1e-9, abs=0)


def test_a_strong_drift_does_not_overflow():
    assert reach_probability(1, 2, mu=1, sigma=1e-3) == 1
    assert reach_probability(1, 0.5, mu=1, sigma=1e-3) == 0


@pytest.mark.parametrize("t", [TIMES, TIMES[1:], [2]])
def test_bridges_between_looks_recover_the_reflection_principle(t):
    W = paths(t, 100_000, np.random.default_rng(1))
    assert crossing_probability(t, W, 1).mean() == pytest.approx(stats.levy.cdf(2), abs=0.005)


def test_a_path_seen_at_the_level_has_crossed():
    assert crossing_probability([1, 2], [1, -50], 1) == [1]


@pytest.mark.parametrize("t", [[], [-1, 1], [1, 1], [2, 1], 1])
def test_bad_times_are_refused(t):
    with pytest.raises(ValueError, match="increasing"):
        paths(t, 1, np.random.default_rng(0))


@pytest.mark.parametrize("arguments", [(0, 1), (1, 0), (1, math.inf), (1, 1, 0, 0)])
def test_bad_levels_are_refused(arguments):
    with pytest.raises(ValueError, match="need"):
        reach_probability(*arguments)


def test_the_asymptotic_series_where_it_is_weakest():
    # With b = mu t and sigma sqrt(2 t) = 1, the probability is (1 + erfcx(2 b)) / 2.
    assert 2 * reach_probability(12.5, 0.5, 25) - 1 == pytest.approx(special.erfcx(25), rel=1e-12, abs=0)

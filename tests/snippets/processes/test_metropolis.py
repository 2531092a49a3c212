import math

import numpy as np
import pytest
from scipy import signal, stats

from snippets.processes.metropolis import batch_means, metropolis


def test_a_bounded_target_has_the_right_quantiles():
    chain = metropolis(lambda x: -x if x > 0 else -math.inf, 1, 2, 30_000, np.random.default_rng(0))
    assert stats.kstest(chain, "expon").statistic < 0.02


def test_a_correlated_pair_from_a_far_start():
    V = np.array([[1, 0.6], [0.6, 2]])
    inverse = np.linalg.inv(V)
    chain = metropolis(lambda x: -x @ inverse @ x / 2, [500, 0], 2, 30_000, np.random.default_rng(0))
    assert np.cov(chain[3000:].T) == pytest.approx(V, abs=0.2)  # four standard errors


def test_batch_means_give_the_true_error_of_an_autoregression():
    chains = signal.lfilter([1], [1, -0.8], np.random.default_rng(0).normal(size=(100, 4000)))
    means, errors = np.transpose([batch_means(chain) for chain in chains])
    assert means == pytest.approx(chains.mean(axis=1))
    assert errors.mean() == pytest.approx(1 / (1 - 0.8) / 4000**0.5, rel=0.06)


@pytest.mark.parametrize("log_density", [lambda x: -math.inf, lambda x: 0 if x == 1 else math.nan])
def test_a_start_outside_the_target_and_a_nan_are_refused(log_density):
    with pytest.raises(ValueError, match="density"):
        metropolis(log_density, 1, 1, 5, np.random.default_rng(0))


def test_twenty_values_are_the_fewest_for_batches():
    y = np.arange(20.0)
    assert batch_means(y) == pytest.approx((9.5, stats.sem(y)))
    with pytest.raises(ValueError, match="20 or more"):
        batch_means(y[1:])

import numpy as np
import pytest
from scipy.stats import norm

from snippets.deep_learning.variational_autoencoders import gaussian_kl, negative_elbo
from tests.snippets.deep_learning.differences import assert_gradients, normals

mu, log_var = normals((3, 2), (3, 2))


def test_the_divergence_against_an_integral():
    qs = map(norm, mu[0], np.exp(log_var[0] / 2))
    assert gaussian_kl(mu, log_var)[0] == pytest.approx(sum(-q.entropy() - q.expect(norm.logpdf) for q in qs))


def test_gradients_with_the_noise_held_fixed():
    def estimate(mu, log_var):
        return negative_elbo(mu, log_var, lambda z: (np.cosh(z).sum(axis=1), np.sinh(z)), np.random.default_rng(1))

    assert_gradients(lambda *a: estimate(*a)[0], (mu, log_var), estimate(mu, log_var)[1:])


def test_the_bound_is_tight_at_the_posterior():
    def decoder(z):
        return -norm.logpdf(3, z[:, 0]), z - 3

    ones = np.ones((100_000, 1))
    loss, d_mu, d_log_var = negative_elbo(1.5 * ones, np.log(0.5) * ones, decoder, np.random.default_rng(0))
    assert (loss, d_mu.sum(), d_log_var.sum()) == pytest.approx((-norm.logpdf(3, 0, 2**0.5), 0, 0), abs=0.015)


def test_a_decoder_that_averages_over_the_batch_is_refused():
    with pytest.raises(ValueError):
        negative_elbo(mu, log_var, lambda z: (z.mean(), z), np.random.default_rng(0))

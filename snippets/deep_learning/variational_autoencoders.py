"""The loss of a variational autoencoder. The encoder's outputs, mu
and log_var, are (n, k): n examples with k latent coordinates."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Decoder = Callable[[Array], tuple[ArrayLike, ArrayLike]]


def gaussian_kl(mu: ArrayLike, log_var: ArrayLike) -> Array:
    """KL(q || N(0, I)) for each example.

    >>> gaussian_kl([[0, 0], [1, 2]], [[0, 0], [0, 0]])
    array([0. , 2.5])
    """
    mu, log_var = _alike(mu, log_var)
    return (mu**2 + np.expm1(log_var) - log_var).sum(axis=-1) / 2


def negative_elbo(
    mu: ArrayLike,
    log_var: ArrayLike,
    decoder: Decoder,
    rng: np.random.Generator,
) -> tuple[float, Array, Array]:
    """An unbiased estimate of the mean loss, and of its gradients
    with respect to mu and log_var. decoder(z) gives -log p(x | z),
    (n,), and the gradient of that with respect to z, (n, k)."""
    mu, log_var = _alike(mu, log_var)
    noise = np.exp(log_var / 2) * rng.normal(size=mu.shape)
    error, dz = decoder(mu + noise)
    error, kl = _alike(error, gaussian_kl(mu, log_var))
    dz, _ = _alike(dz, mu)
    d_mu = (dz + mu) / kl.size
    d_log_var = (dz * noise + np.expm1(log_var)) / 2 / kl.size
    return float(np.mean(error + kl)), d_mu, d_log_var


def _alike(a: ArrayLike, b: ArrayLike) -> list[Array]:
    if np.shape(a) != np.shape(b) or any(map(np.iscomplexobj, (a, b))):
        raise ValueError("need real arrays of one shape")
    return [np.asarray_chkfinite(c, float) for c in (a, b)]


if __name__ == "__main__":
    # z ~ N(0, 1) and x ~ N(z, 1), so the posterior is N(x/2, 1/2).
    rng = np.random.default_rng(0)
    x = rng.normal(0, np.sqrt(2), size=(4000, 1))

    def decoder(z: Array) -> tuple[Array, Array]:
        error = ((x - z) ** 2 + np.log(2 * np.pi)) / 2
        return error.sum(axis=1), z - x

    # The encoder is mu = a x and log_var = c.
    a, c, losses = 0.0, 0.0, []
    for _ in range(300):
        mu, log_var = a * x, np.full(x.shape, c)
        loss, d_mu, d_log_var = negative_elbo(mu, log_var, decoder, rng)
        losses.append(loss)
        a -= 0.05 * np.sum(d_mu * x)
        c -= 0.05 * np.sum(d_log_var)
    evidence = np.mean(-(x**2) / 4 - np.log(4 * np.pi) / 2)
    print(f"q(z | x) = N({a:.2f} x, {np.exp(c):.2f})")
    print(f"first ELBO {-losses[0]:.2f}")
    print(f"last ELBOs {-np.mean(losses[-100:]):.2f}")
    print(f"log p(x)   {evidence:.2f}")

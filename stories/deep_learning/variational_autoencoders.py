import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Z, STEP = np.linspace(-12, 12, 241, retstep=True)


def _log_normal(x: Array, mean: float = 0, sd: float = 1) -> Array:
    return -(((x - mean) / sd) ** 2) / 2 - np.log(sd * np.sqrt(2 * np.pi))


def price_of_a_coordinate() -> float:
    """Integrate the log ratio of the densities on a grid."""
    log_q = _log_normal(Z, 1, 0.5)
    return float(STEP * np.exp(log_q) @ (log_q - _log_normal(Z)))


def gap_at_the_prior() -> float:
    """Integrate the likelihood and the bound on a grid."""
    prior, log_decoder = STEP * np.exp(_log_normal(Z)), _log_normal(2 - Z)
    return float(np.log(prior @ np.exp(log_decoder)) - prior @ log_decoder)


def mean_field_variance() -> float:
    """On a grid, refit each factor of q in turn, given the other."""
    points = np.stack(np.meshgrid(Z, Z), axis=-1)
    precision = np.linalg.inv([[1, 0.8], [0.8, 1]])
    log_p = -(points @ precision * points).sum(axis=-1) / 2
    q = np.full(len(Z), 1 / len(Z))
    for _ in range(10):
        # The factor that minimises the divergence is exp(E[log p]).
        q = np.exp(log_p @ q)
        q /= q.sum()
    return float(q @ Z**2 - (q @ Z) ** 2)

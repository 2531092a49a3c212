"""A payoff averaged over the risk-neutral stock price, by quadrature."""

import numpy as np


def call(S: float, K: float, r: float, sigma: float, T: float) -> float:
    """Integrate the discounted payoff over the normal log return."""
    s, strike = sigma * np.sqrt(T), K * np.exp(-r * T)
    kink = (np.log(strike / S) + s * s / 2) / s
    edges = np.linspace(max(kink, -12), max(kink, s) + 12, 200)
    nodes, weights = np.polynomial.legendre.leggauss(12)
    half = (edges[1] - edges[0]) / 2
    z = edges[:-1, None] + half * (nodes + 1)
    log_density = -(z**2) / 2 - np.log(2 * np.pi) / 2
    stock = S * np.exp(s * z - s * s / 2 + log_density)
    return float(half * np.sum(weights * (stock - strike * np.exp(log_density))))

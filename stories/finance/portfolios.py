"""Portfolios searched for, and losses counted."""

from itertools import product

import numpy as np


def safest_weight() -> float:
    """Try each weight on 20% against 30%, correlated at 0.25."""
    shocks = np.array(list(product([-1, 1], repeat=2)))
    a, b = 0.2 * shocks[:, 0], 0.3 * shocks @ [0.25, (15 / 16) ** 0.5]
    return min(range(101), key=lambda w: np.var(w * a + (100 - w) * b)) / 100


def hedged_volatility() -> float:
    """Try each hedge of a 30% stock by a 20% index, correlated at 0.6."""
    shocks = np.array(list(product([-1, 1], repeat=2)))
    index, stock = 0.2 * shocks[:, 0], 0.3 * shocks @ [0.6, 0.8]
    return float(min(np.std(stock - h / 100 * index) for h in range(200)))


def riskless_directions() -> int:
    """Count the zero eigenvalues from 60 months of 100 assets."""
    X = np.random.default_rng(0).normal(size=(60, 100))
    return int(np.sum(np.linalg.eigvalsh(np.cov(X.T)) < 1e-9))


def shortfall_of_loans(loans: int, one_in: int) -> float:
    """List the equally likely losses, and average the worst 5%."""
    losses = map(sum, product([100] + [0] * (one_in - 1), repeat=loans))
    ranked = np.repeat(sorted(losses), 20)
    return float(ranked[-len(ranked) // 20 :].mean())

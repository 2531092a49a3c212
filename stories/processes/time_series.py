"""Series whose moments are stepped forward until they settle."""

from fractions import Fraction
from itertools import product

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _settle(A: Array, noise: Array) -> Array:
    """The covariance of a state x that becomes A x plus noise, after 2^60 steps from rest."""
    V = noise
    for _ in range(60):
        V, A = V + A @ V @ A.T, A @ A
    return V


def _autocovariances(phi: list[float], lags: int) -> Array:
    """Keep the last few values as the state, with noise of variance 1."""
    size = max(len(phi), lags + 1)
    A, noise = np.eye(size, k=-1), np.zeros((size, size))
    A[0, : len(phi)], noise[0, 0] = phi, 1
    return _settle(A, noise)[0]


def mean(c: float, phi: float) -> float:
    """Run the recursion with no noise for 2^60 steps, by composing it with itself."""
    for _ in range(60):
        c, phi = c + phi * c, phi * phi
    return c


def variance(phi: float, sigma: float) -> float:
    """Let the variance of an AR(1) settle."""
    return _settle(np.array([[phi]]), np.array([[sigma**2]]))[0, 0]


def correlation(phi: float, k: int) -> float:
    """Let the covariances of an AR(1) settle, and compare lag k with lag 0."""
    gamma = _autocovariances([phi], k)
    return gamma[k] / gamma[0]


def two_days_on() -> Fraction:
    """From 10, follow two days of shocks of 1 up or down."""
    phi = Fraction(3, 5)
    return (
        sum((2 + phi * (2 + phi * 10 + first) + second for first, second in product((-1, 1), repeat=2)), Fraction(0))
        / 4
    )


def overlapping_returns() -> float:
    """List six days up or down, and correlate the totals of the first five and the last five."""
    days = np.array(list(product((-1, 1), repeat=6)))
    return np.corrcoef(days[:, :5].sum(axis=1), days[:, 1:].sum(axis=1))[0, 1]


def bounce() -> float:
    """List two moves of the value and the sides of three trades, and correlate the two changes of price."""
    cases = np.array(list(product((-1, 1), repeat=5)))
    prices = np.insert(cases[:, :2].cumsum(axis=1), 0, 0, axis=1) + cases[:, 2:]
    return np.corrcoef(np.diff(prices).T)[0, 1]


def second_order() -> float:
    """Let the covariances of an AR(2) settle, and compare lag 2 with lag 0."""
    gamma = _autocovariances([1 / 2, 1 / 4], 2)
    return gamma[2] / gamma[0]

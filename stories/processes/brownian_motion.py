"""Brownian motion, by solving its differential equations or by drawing its increments."""

import numpy as np
from numpy.polynomial import chebyshev
from numpy.typing import NDArray


def reaches(b: float, t: float) -> float:
    """Solve the heat equation with an absorbing wall at b: invert its Laplace transform along s = z^2 / 2."""
    step = 0.05 / t**0.5
    z = max(b / t, 1 / t**0.5) + 1j * step * np.arange(-200, 201)
    return float(np.sum(np.exp(z**2 * t / 2 - b * z) / z).real * step / np.pi)


def _first_step(a: float, b: float, mu: float, sigma: float, cost: float, prize: float) -> float:
    """Solve sigma^2 u'' / 2 + mu u' = -cost, with u(-a) = 0 and u(b) = prize, by collocation; return u(0)."""
    basis, x, half = np.eye(60), chebyshev.chebpts1(58), (a + b) / 2
    first, second = (chebyshev.chebval(x, chebyshev.chebder(basis, m)).T for m in (1, 2))
    rows = np.vstack([second + 2 * mu * half / sigma**2 * first, chebyshev.chebvander([-1, 1], 59)])
    weights = np.linalg.solve(rows, np.append(np.full(58, -2 * cost * (half / sigma) ** 2), [0, prize]))
    return float(chebyshev.chebval(a / half - 1, weights))


def top_first(a: float, b: float) -> float:
    """Solve the first-step equation for reaching b before -a."""
    return _first_step(a, b, mu=0, sigma=1, cost=0, prize=1)


def exit_time(a: float, b: float) -> float:
    """Solve the first-step equation for the time to leave the interval from -a to b."""
    return _first_step(a, b, mu=0, sigma=1, cost=1, prize=0)


def days_in_a_trade() -> float:
    """The same, for a price of volatility 2 between exits 3 below and 6 above."""
    return _first_step(3, 6, mu=0, sigma=2, cost=1, prize=0)


def ever_behind() -> float:
    """With drift 1 and volatility 2, solve for falling 3 before a rise from which there is no return."""
    return 1 - _first_step(3, 70, mu=1, sigma=2, cost=0, prize=1)


def squared_area(rng: np.random.Generator) -> NDArray[np.float64]:
    """Draw a path at the midpoints of 25 strips, and square the area under it, whose mean is zero."""
    gaps = np.diff((np.arange(25) + 0.5) / 25, prepend=0)
    return rng.normal(0, np.sqrt(gaps), (5000, 25)).cumsum(axis=1).mean(axis=1) ** 2

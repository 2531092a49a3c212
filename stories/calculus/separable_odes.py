"""First-order equations, followed in small steps and never separated."""

from collections.abc import Callable

import numpy as np


def _follow(F: Callable[[float, float], float], x0: float, y0: float, x: float) -> float:
    """The value at x of the solution of y' = F(x, y), by Runge-Kutta steps from (x0, y0)."""
    points, d = np.linspace(x0, x, 2000, endpoint=False, retstep=True)
    y = y0
    for t in points:
        k1 = F(t, y)
        k2 = F(t + d / 2, y + d * k1 / 2)
        k3 = F(t + d / 2, y + d * k2 / 2)
        k4 = F(t + d, y + d * k3)
        y += d * (k1 + 2 * k2 + 2 * k3 + k4) / 6
    return float(y)


def coffee_after_thirty_minutes() -> float:
    """Time a cup that cools at rate 1 from 100 to 60 degrees, and let it cool three times as long."""
    ten_minutes = _follow(lambda T, t: -1 / (T - 20), 100, 0, 60)
    return _follow(lambda t, T: -(T - 20), 0, 100, 3 * ten_minutes)


def time_to_blow_up() -> float:
    """Follow x along y' = y**2 from y = 1, against log y, until y is astronomically large."""

    def time_per_log(log_y: float, x: float) -> float:
        y = np.exp(log_y)
        return float(y / y**2)

    return _follow(time_per_log, 0, 0, 30)


def days_for_a_rumour() -> float:
    """Add up the time that y' = y (1 - y) takes from a tenth of the town to nine tenths."""
    return _follow(lambda y, x: 1 / (y * (1 - y)), 0.1, 0, 0.9)


def hours_of_snow_before_noon() -> float:
    """Bisect for the head start of the snow at which the plough's first hour is twice its second."""
    low, high = 0.1, 2.0
    for _ in range(40):
        start = (low + high) / 2
        first, second = (_follow(lambda t, x: 1 / t, start + k, 0, start + k + 1) for k in (0, 1))
        low, high = (start, high) if first > 2 * second else (low, start)
    return low

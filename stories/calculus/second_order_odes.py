"""Springs, moved forward in small steps of time with no use of the roots."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray


def _positions(
    b: float, c: float, y0: float, v0: float, t: float, force: Callable[[float], float] = lambda t: 0
) -> NDArray[np.float64]:
    """Runge-Kutta steps of y'' + b y' + c y = force, from time 0 to t."""

    def rate(s: float, state: NDArray[np.float64]) -> NDArray[np.float64]:
        y, v = state
        return np.array([v, force(s) - b * v - c * y])

    times, d = np.linspace(0, t, 4000, endpoint=False, retstep=True)
    state, path = np.array([y0, v0], float), [y0]
    for s in times:
        k1 = rate(s, state)
        k2 = rate(s + d / 2, state + d * k1 / 2)
        k3 = rate(s + d / 2, state + d * k2 / 2)
        k4 = rate(s + d, state + d * k3)
        state = state + d * (k1 + 2 * k2 + 2 * k3 + k4) / 6
        path.append(state[0])
    return np.array(path)


def struck_spring() -> float:
    """The position at time pi/4, for y'' + 2y' + 5y = 0 from position 0 and velocity 2."""
    return float(_positions(2, 5, 0, 2, np.pi / 4)[-1])


def pushed_spring() -> float:
    """The position at time 5 pi/2, for y'' + y = cos t from rest."""
    return float(_positions(0, 1, 0, 0, 2.5 * np.pi, np.cos)[-1])


def start_that_does_not_explode() -> float:
    """Mix two solutions of y'' = y' + 6y, so that the one from position 1 is zero far ahead."""
    from_position, from_velocity = _positions(-1, -6, 1, 0, 8), _positions(-1, -6, 0, 1, 8)
    return float(-from_position[-1] / from_velocity[-1])


def best_friction() -> float:
    """Try frictions in steps of 0.01, for the door whose slowest mode dies fastest when c = 9."""
    frictions = np.arange(1, 2001) / 100
    systems = np.array([[[0, 1], [-9, -b]] for b in frictions])
    return float(frictions[np.linalg.eigvals(systems).real.max(axis=1).argmin()])

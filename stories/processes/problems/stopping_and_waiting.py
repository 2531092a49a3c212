"""Games that stop and waits that end, solved state by state or played out."""

from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _until_a_repeat(reward: Array) -> float:
    """Solve for the reward to come after each face, when rolling stops at the same face twice running."""
    later = np.linalg.solve(np.eye(6) - (1 - np.eye(6)) / 6, np.full(6, reward.mean()))
    return float(np.mean(reward + later))


def rolls_until_a_repeat() -> float:
    """Each roll counts one."""
    return _until_a_repeat(np.ones(6))


def total_until_a_repeat() -> float:
    """Each roll counts its face."""
    return _until_a_repeat(np.arange(1.0, 7))


def draws_until_a_fall(rng: np.random.Generator) -> NDArray[np.int64]:
    """Draw uniforms, and find the first that is below the one before."""
    return np.argmax(np.diff(rng.random((5000, 16))) < 0, axis=1) + 2


def fall_on_an_even_draw(rng: np.random.Generator) -> NDArray[np.bool_]:
    """See whether that count is even."""
    return draws_until_a_fall(rng) % 2 == 0


def pot_before_a_six() -> Fraction:
    """From a pot of 100 downwards, take the better of leaving and rolling."""
    value = Fraction(100)
    for pot in range(99, -1, -1):
        value = max(Fraction(pot), value * 5 / 6)
    return value


@cache
def red_and_black(red: int = 3, black: int = 3) -> Fraction:
    """At every state of the pack, take the better of stopping and drawing."""
    if not red or not black:
        return Fraction(red)
    draw = red * (1 + red_and_black(red - 1, black)) + black * (red_and_black(red, black - 1) - 1)
    return max(Fraction(0), draw / (red + black))


def _first_total_from_1000() -> Array:
    """Pass each total's probability on to the next six, and keep what lands on 1,000 to 1,005."""
    mass = np.zeros(1006)
    mass[0] = 1
    for total in range(1000):
        mass[total + 1 : total + 7] += mass[total] / 6
    return mass[1000:]


def lands_on_1000() -> float:
    """The probability that the running total is ever exactly 1,000."""
    return _first_total_from_1000()[0]


def excess_over_1000() -> float:
    """The mean excess of the first total that is 1,000 or more."""
    return float(_first_total_from_1000() @ np.arange(6))


def bus_or_taxi(rng: np.random.Generator) -> Array:
    """Wait for the sooner of a bus on a ten-minute timetable and a taxi that comes at random."""
    return np.minimum(rng.uniform(0, 10, 5000), rng.exponential(10, 5000))


def wait_to_cross(rng: np.random.Generator) -> Array:
    """Watch a stream of cars, and add up the short gaps between one gap of ten seconds and the next."""
    gaps = rng.exponential(5, 200_000)
    return np.diff(np.cumsum(gaps * (gaps < 10))[gaps >= 10])

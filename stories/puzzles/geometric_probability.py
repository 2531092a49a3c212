"""Sticks, needles and darts, thrown at random."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Events = NDArray[np.bool_]
THROWS = 20_000


def triangle(rng: Generator) -> Events:
    """Break a stick at two points, and test the three triangle inequalities."""
    x, y = np.sort(rng.random((2, THROWS)), axis=0)
    a, b, c = x, y - x, 1 - y
    return (a < b + c) & (b < a + c) & (c < a + b)


def semicircle(n: int, rng: Generator) -> Events:
    """Drop n points on a circle, and look for an empty half."""
    points = np.sort(rng.random((THROWS, n)))
    return np.diff(points, append=points[:, :1] + 1).max(axis=1) >= 1 / 2


def distance_in_disc(rng: Generator) -> NDArray[np.float64]:
    """Throw darts at a square, and measure those that land in its disc."""
    distance = np.hypot(*rng.uniform(-1, 1, (2, THROWS)))
    return distance[distance <= 1]


def needle(length: float, d: float, rng: Generator) -> Events:
    """Drop a needle on lines d apart, and see whether its ends lie in different strips."""
    eye = rng.uniform(0, d, THROWS)
    tip = eye + length * np.sin(rng.uniform(0, 2 * np.pi, THROWS))
    return eye // d != tip // d


def chord_by_ends(rng: Generator) -> Events:
    """Join two points of the unit circle, and compare the chord with the inscribed triangle's side."""
    a, b = np.exp(2j * np.pi * rng.random((2, THROWS)))
    return abs(a - b) > np.sqrt(3)


def chord_by_radius(rng: Generator) -> Events:
    """Draw the chord across a uniform point of a radius, and measure it."""
    return 2 * np.sqrt(1 - rng.random(THROWS) ** 2) > np.sqrt(3)


def chord_by_midpoint(rng: Generator) -> Events:
    """Draw the chord whose midpoint is a uniform point of the disc, and measure it."""
    return 2 * np.sqrt(1 - distance_in_disc(rng) ** 2) > np.sqrt(3)


def coin_on_tiles(rng: Generator) -> Events:
    """Drop a coin 2 wide on tiles 5 wide, and see whether its extremes all lie in one tile."""
    centre = rng.uniform(0, 100, (2, THROWS))
    return ((centre - 1) // 5 == (centre + 1) // 5).all(axis=0)


def real_roots(rng: Generator) -> Events:
    """Draw a parabola x^2 + bx + c, and see whether its lowest point is at or below zero."""
    b, c = rng.uniform(-1, 1, (2, THROWS))
    x = -b / 2
    return x**2 + b * x + c <= 0


def centre_in_triangle(rng: Generator) -> Events:
    """Join three points of a circle, and see whether the centre is on the same side of each edge."""
    corners = np.exp(2j * np.pi * rng.random((3, THROWS)))
    sides = np.sign((corners.conj() * np.roll(corners, 1, axis=0)).imag)
    return abs(sides.sum(axis=0)) == 3


def break_the_longer(rng: Generator) -> Events:
    """Break a stick, break the longer piece, and test the triangle inequalities."""
    x, y = rng.random((2, THROWS))
    a, longer = np.minimum(x, 1 - x), np.maximum(x, 1 - x)
    b, c = y * longer, (1 - y) * longer
    return (a < b + c) & (b < a + c) & (c < a + b)


def nearer_the_centre(rng: Generator) -> Events:
    """Throw a dart at a square, and measure to the centre and to the nearest edge."""
    x, y = rng.uniform(-1, 1, (2, THROWS))
    return np.hypot(x, y) < np.minimum(1 - abs(x), 1 - abs(y))

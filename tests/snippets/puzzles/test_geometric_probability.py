import math

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import ks_2samp

from snippets.puzzles.geometric_probability import buffon, in_ball, in_semicircle


@pytest.mark.parametrize("d", [1, 2, 5])
def test_the_ball_against_rejection_from_a_cube(d):
    rng = np.random.default_rng(d)
    cube = rng.uniform(-1, 1, (40_000, d))
    kept, drawn = cube[np.linalg.norm(cube, axis=1) <= 1], in_ball(5000, d, rng)
    for view in (lambda x: x[:, 0], lambda x: x.sum(axis=1), lambda x: (x**2).sum(axis=1)):
        assert ks_2samp(view(kept), view(drawn)).pvalue > 1e-3


@pytest.mark.parametrize("n", [1, 2, 3, 6])
def test_semicircles_against_trying_each_point_as_the_start(n):
    angles = np.random.default_rng(n).uniform(-10, 10, (300, n))
    expected = [any(all(math.sin(b - a) >= 0 for b in row) for a in row) for row in angles]
    assert in_semicircle(angles).tolist() == expected


def test_opposite_points_lie_in_a_closed_semicircle():
    assert in_semicircle([0, math.pi])


@pytest.mark.parametrize("length", [0, 0.4, 3, 3.1, 20, 1e12])
def test_the_needle_against_quadrature(length):
    kink = [math.asin(3 / length)] if length > 3 else None
    area, _ = quad(lambda angle: min(1, length * math.sin(angle) / 3), 0, math.pi / 2, points=kink)
    assert buffon(length, 3) == pytest.approx(area / (math.pi / 2), rel=1e-10)


@pytest.mark.parametrize(
    ("function", "arguments"), [(buffon, (-1, 1)), (buffon, (1, 0)), (in_ball, (3, 0, np.random.default_rng(0)))]
)
def test_impossible_shapes_are_refused(function, arguments):
    with pytest.raises(ValueError, match="need"):
        function(*arguments)

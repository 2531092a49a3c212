import math

import numpy as np
import pytest

from snippets.deep_learning.positional_encodings import rotary, sinusoids
from tests.snippets.deep_learning.differences import assert_gradients, normals

x, dy = normals((2, 3, 6), (2, 3, 6))
positions = np.array([0, 7, 5000])


def test_sinusoids_entry_by_entry():
    expected = [[(math.cos if j % 2 else math.sin)(t / 10_000 ** (j // 2 / 3)) for j in range(6)] for t in positions]
    assert sinusoids(positions, 6) == pytest.approx(np.array(expected))


def test_rotary_against_complex_multiplication():
    turns = np.exp(1j * np.outer(positions, [1, 0.1, 0.01]))
    assert rotary(x, positions, base=1000) == pytest.approx((x.view(complex) * turns).view(float))
    z = (x[..., :3] + 1j * x[..., 3:]) * turns
    assert rotary(x, positions, base=1000, halves=True) == pytest.approx(np.concatenate([z.real, z.imag], axis=-1))


def test_the_backward_pass_rotates_back():
    assert_gradients(lambda x: np.sum(dy * rotary(x, positions)), [x], [rotary(dy, -positions)])


@pytest.mark.parametrize(
    "call", [lambda: sinusoids([0], 3), lambda: rotary(x, [0, 1]), lambda: rotary(x[0, 0], [0, 1, 2])]
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()

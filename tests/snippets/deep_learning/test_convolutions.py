import numpy as np
import pytest
from scipy.signal import correlate

from snippets.deep_learning.convolutions import conv2d, conv2d_backward, output_size, receptive_field
from tests.snippets.deep_learning.differences import assert_gradients, normals

x, w, b = normals((2, 2, 5, 4), (3, 2, 2, 3), 3)
each_layout = pytest.mark.parametrize(("s", "p"), [(1, 0), (2, 0), (2, 1), (3, 2)])


@each_layout
def test_against_scipy(s, p):
    padded = np.pad(x, [(0, 0), (0, 0), (p, p), (p, p)])
    expected = np.array([[correlate(image, w[o], "valid")[0, ::s, ::s] + b[o] for o in range(3)] for image in padded])
    assert conv2d(x, w, b, s, p) == pytest.approx(expected)
    assert output_size(5, 2, s, p) == expected.shape[2]


@each_layout
def test_gradients(s, p):
    (dy,) = normals(conv2d(x, w, b, s, p).shape)
    assert_gradients(lambda *a: np.sum(dy * conv2d(*a, s, p)), (x, w, b), conv2d_backward(dy, x, w, s, p))


def test_the_receptive_field_is_the_pixels_that_move_the_first_output():
    kernels, strides, y = [3, 4, 2], [2, 3, 1], np.eye(40)[:, None, None, :]
    for k, s in zip(kernels, strides, strict=True):
        y = conv2d(y, np.ones((1, 1, 1, k)), [0], s)
    assert receptive_field(kernels, strides) == np.count_nonzero(y[..., 0])


@pytest.mark.parametrize(
    "call",
    [
        lambda: output_size(3, 4),
        lambda: conv2d(x, w[:, :1], b),
        lambda: conv2d(x, w, b[:1]),
        lambda: conv2d_backward(np.ones((2, 3, 1, 1)), x, w),
        lambda: receptive_field([3, 3], [1]),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()


def test_a_tall_kernel():
    image, kernel = normals((1, 1, 6, 5), (1, 1, 4, 3))
    assert conv2d(image, kernel, [0]) == pytest.approx(correlate(image, kernel, "valid"))

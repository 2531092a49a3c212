import numpy as np
import pytest


def assert_gradients(loss, inputs, gradients):
    """Compare every entry of each gradient with a central difference of loss(*inputs)."""
    inputs = [np.array(a, float) for a in inputs]
    for a, gradient in zip(inputs, gradients, strict=True):
        expected = np.empty(a.shape)
        for k in np.ndindex(a.shape):
            kept = a[k]
            a[k] = kept + 1e-6
            above = loss(*inputs)
            a[k] = kept - 1e-6
            expected[k] = (above - loss(*inputs)) / 2e-6
            a[k] = kept
        assert gradient == pytest.approx(expected, rel=1e-5, abs=1e-7)


def normals(*shapes):
    rng = np.random.default_rng(0)
    return [rng.normal(size=shape) for shape in shapes]

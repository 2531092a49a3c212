import numpy as np
import pytest
from scipy.stats import zscore
from sklearn.preprocessing import StandardScaler, normalize

from snippets.deep_learning.normalisation import (
    batch_norm,
    batch_norm_backward,
    batch_norm_inference,
    initialise,
    layer_norm,
    layer_norm_backward,
    rms_norm,
    rms_norm_backward,
    track,
)
from tests.snippets.deep_learning.differences import assert_gradients, normals

x, dy, gamma, beta = normals((2, 3, 4), (2, 3, 4), 4, 4)
rows = x.reshape(6, 4)


def test_the_three_layers_against_libraries():
    assert layer_norm(x + 1e6, gamma, beta, eps=0) == pytest.approx(gamma * zscore(x, axis=-1) + beta)
    assert rms_norm(rows, gamma, eps=0) == pytest.approx(gamma * 2 * normalize(rows))
    assert batch_norm(x, gamma, beta, eps=0).reshape(6, 4) == pytest.approx(gamma * zscore(rows) + beta)


def test_eps_goes_under_the_root():
    assert layer_norm([-3, 3], 1, 0, eps=16) == pytest.approx([-0.6, 0.6])
    assert batch_norm_inference([3], 1, 0, 0, 9, eps=16) == pytest.approx([0.6])


@pytest.mark.parametrize(
    ("forward", "backward", "learned"),
    [
        (layer_norm, layer_norm_backward, [gamma, beta]),
        (rms_norm, rms_norm_backward, [gamma]),
        (batch_norm, batch_norm_backward, [gamma, beta]),
    ],
)
def test_gradients(forward, backward, learned):
    assert_gradients(lambda *a: np.sum(dy * forward(*a, eps=0.1)), (x, *learned), backward(dy, x, gamma, eps=0.1))


def test_inference_uses_the_tracked_statistics():
    scaler = StandardScaler().fit(rows)
    mean, var = track(x, 1, 2, momentum=0.25)
    assert mean == pytest.approx(0.75 + scaler.mean_ / 4) and var == pytest.approx(1.5 + scaler.var_ * 6 / 5 / 4)
    got = batch_norm_inference(dy[0], gamma, beta, scaler.mean_, scaler.var_, eps=0)
    assert got == pytest.approx(gamma * scaler.transform(dy[0]) + beta)


def test_a_relu_layer_keeps_the_mean_square():
    rng = np.random.default_rng(0)
    z = rng.normal(size=(50, 300))
    assert np.mean((np.maximum(z, 0) @ initialise(300, 900, rng)) ** 2) == pytest.approx(1, rel=0.05)


@pytest.mark.parametrize(
    "call",
    [
        lambda: batch_norm([[1, 2]], 1, 0),
        lambda: layer_norm([1, 1], 1, 0, eps=0),
        lambda: layer_norm(rows, np.ones((6, 1)), 0),
        lambda: layer_norm_backward(dy[0], x, gamma),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()

import math

import numpy as np
import pytest
from scipy.special import expit

from snippets.deep_learning.recurrent_networks import clip, lstm, lstm_backward, rnn, rnn_backward
from tests.snippets.deep_learning.differences import assert_gradients, normals

x, dh, h0, c0, W, U, b = normals((4, 2, 1), (4, 2, 3), (2, 3), (2, 3), (12, 3), (12, 1), 12)


def unit(row, h, x):
    return math.fsum([*(W[row] * h), *(U[row] * x), b[row]])


def test_the_rnn_against_one_unit_at_a_time():
    h = h0[1]
    for t, got in enumerate(rnn(x, h0, W[:3], U[:3], b[:3])):
        h = [math.tanh(unit(j, h, x[t, 1])) for j in range(3)]
        assert got[1] == pytest.approx(h)


def test_the_lstm_against_one_unit_at_a_time():
    h, c = h0[1], c0[1]
    for t, (got_h, got_c) in enumerate(zip(*lstm(x, h0, c0, W, U, b), strict=True)):
        z = [unit(row, h, x[t, 1]) for row in range(12)]
        c = [expit(z[3 + j]) * c[j] + expit(z[j]) * math.tanh(z[6 + j]) for j in range(3)]
        h = [expit(z[9 + j]) * math.tanh(c[j]) for j in range(3)]
        assert got_h[1] == pytest.approx(h) and got_c[1] == pytest.approx(c)


def test_gradients():
    inputs = x, h0, W[:3], U[:3], b[:3]
    assert_gradients(lambda *a: np.sum(dh * rnn(*a)), inputs, rnn_backward(dh, *inputs))
    inputs = x, h0, c0, W, U, b
    assert_gradients(lambda *a: np.sum(dh * lstm(*a)[0]), inputs, lstm_backward(dh, *inputs))


def test_saturated_gates_do_not_overflow():
    assert np.isfinite(lstm(1e6 * x, h0, c0, W, U, b)).all()


def test_clipping_keeps_the_direction():
    norm = np.linalg.norm([*W.flat, *b])
    for limit, factor in (norm / 3, 1 / 3), (2 * norm, 1):
        got_W, got_b = clip([W, b], limit)
        assert got_W == pytest.approx(factor * W) and got_b == pytest.approx(factor * b)
    assert clip([[-1e200]], 1)[0] == pytest.approx([-1])


@pytest.mark.parametrize(
    "call",
    [
        lambda: rnn(x, h0, W, U, b),
        lambda: lstm(x, h0, c0[0], W, U, b),
        lambda: lstm_backward(dh[:, :1], x, h0, c0, W, U, b),
    ],
)
def test_refusals(call):
    with pytest.raises(ValueError):
        call()

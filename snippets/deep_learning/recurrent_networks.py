"""A tanh RNN and an LSTM. The inputs x are (steps, batch, d), and a
state is (batch, n). A backward pass takes dh (steps, batch, n): the
gradient with respect to each state, through its own output alone."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def rnn(
    x: ArrayLike,
    h0: ArrayLike,
    W: ArrayLike,
    U: ArrayLike,
    b: ArrayLike,
) -> Array:
    """Every state. W is (n, n), U is (n, d), and b is (n,)."""
    x, h0, W, U, b = _checked(x, h0, W, U, b, blocks=1)
    h = [h0]
    for drive in x @ U.T + b:
        h.append(np.tanh(h[-1] @ W.T + drive))
    return np.array(h[1:])


def rnn_backward(
    dh: ArrayLike,
    x: ArrayLike,
    h0: ArrayLike,
    W: ArrayLike,
    U: ArrayLike,
    b: ArrayLike,
) -> tuple[Array, ...]:
    """The gradients with respect to x, h0, W, U and b."""
    x, h0, W, U, b = _checked(x, h0, W, U, b, blocks=1)
    h = rnn(x, h0, W, U, b)
    dh, dz, later = _like(h, dh), np.zeros(h.shape), np.zeros(h0.shape)
    for t in reversed(range(len(x))):
        dz[t] = (dh[t] + later) * (1 - h[t] ** 2)
        later = dz[t] @ W
    return dz @ U, later, *_shared(dz, x, h0, h)


def lstm(
    x: ArrayLike,
    h0: ArrayLike,
    c0: ArrayLike,
    W: ArrayLike,
    U: ArrayLike,
    b: ArrayLike,
) -> tuple[Array, Array]:
    """Every state h and cell c. W is (4n, n), U is (4n, d) and b
    is (4n,), in blocks: input, forget, candidate, output."""
    x, h0, W, U, b = _checked(x, h0, W, U, b, blocks=4)
    h, c = [h0], [_like(h0, c0)]
    for drive in x @ U.T + b:
        i, f, g, o = _gates(h[-1] @ W.T + drive)
        c.append(f * c[-1] + i * g)
        h.append(o * np.tanh(c[-1]))
    return np.array(h[1:]), np.array(c[1:])


def lstm_backward(
    dh: ArrayLike,
    x: ArrayLike,
    h0: ArrayLike,
    c0: ArrayLike,
    W: ArrayLike,
    U: ArrayLike,
    b: ArrayLike,
) -> tuple[Array, ...]:
    """The gradients with respect to x, h0, c0, W, U and b."""
    x, h0, W, U, b = _checked(x, h0, W, U, b, blocks=4)
    h, c = lstm(x, h0, c0, W, U, b)
    dh, c_before = _like(h, dh), [_real(c0), *c]
    z = np.array([h0, *h[:-1]]) @ W.T + x @ U.T + b
    dz, later, dc = np.zeros(z.shape), np.zeros(h0.shape), 0 * c[0]
    for t in reversed(range(len(x))):
        i, f, g, o = _gates(z[t])
        total, out = dh[t] + later, np.tanh(c[t])
        dc = dc + total * o * (1 - out**2)
        di, df = dc * g * i * (1 - i), dc * c_before[t] * f * (1 - f)
        dg, do = dc * i * (1 - g**2), total * out * o * (1 - o)
        dz[t] = np.hstack([di, df, dg, do])
        later, dc = dz[t] @ W, dc * f
    return dz @ U, later, dc, *_shared(dz, x, h0, h)


def clip(gradients: Sequence[ArrayLike], limit: float) -> list[Array]:
    """Scale the gradients alike, to a joint norm of at most limit.

    >>> clip([np.array([6]), np.array([8])], 5)
    [array([3.]), array([4.])]
    """
    if not 0 < limit < np.inf:
        raise ValueError("need a finite limit > 0")
    parts, limit = [_real(g) for g in gradients], float(limit)
    norm = np.hypot.reduce(np.concatenate(parts, axis=None), initial=0)
    return [g * (limit / max(norm, limit)) for g in parts]


def _gates(z: Array) -> tuple[Array, Array, Array, Array]:
    i, f, _, o = np.hsplit(np.exp(-np.logaddexp(0, -z)), 4)
    return i, f, np.tanh(np.hsplit(z, 4)[2]), o


def _shared(dz: Array, x: Array, h0: Array, h: Array) -> list[Array]:
    """Gradients for W, U and b, summed over steps and the batch."""
    inputs, axes = (np.array([h0, *h[:-1]]), x), (0, 1)
    dW, dU = (np.tensordot(dz, a, (axes, axes)) for a in inputs)
    return [dW, dU, dz.sum(axes)]


def _checked(*arrays: ArrayLike, blocks: int) -> list[Array]:
    x, h0, W, U, b = map(_real, arrays)
    (_, batch, d), n = x.shape, W.shape[-1]
    m = blocks * n
    wanted = [(batch, n), (m, n), (m, d), (m,)]
    if [a.shape for a in (h0, W, U, b)] != wanted:
        raise ValueError(f"h0, W, U and b need the shapes {wanted}")
    return [x, h0, W, U, b]


def _like(model: Array, a: ArrayLike) -> Array:
    if np.shape(a) != model.shape:
        raise ValueError(f"need the shape {model.shape}")
    return _real(a)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    # How much does the last of 50 states depend on the first input?
    x, start = np.zeros((50, 1, 1)), np.zeros((1, 1))
    dh = np.zeros((50, 1, 1))
    dh[-1] = 1
    for w in 0.5, 1.5:
        dx = rnn_backward(dh, x, start, [[w]], [[1]], [0])[0]
        print(f"RNN, weight {w}:     {dx[0].item():.1e}")
    W, U = np.zeros((4, 1)), np.ones((4, 1))
    for bias in 0, 5:
        dx = lstm_backward(dh, x, start, start, W, U, [0, bias, 0, 0])[
            0
        ]
        print(f"LSTM, forget bias {bias}: {dx[0].item():.1e}")

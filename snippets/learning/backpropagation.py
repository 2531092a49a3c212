"""Backpropagation through tanh layers and a softmax, for one
example, or for a batch with an example in each row."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Layers = list[tuple[Array, Array]]


def cross_entropy(z: ArrayLike, y: ArrayLike) -> tuple[float, Array]:
    """The mean loss of logits z for target distributions y, such
    as np.eye(classes)[labels], and its gradient with respect to z.

    >>> cross_entropy([1000, 0], [0, 1])
    (1000.0, array([ 1., -1.]))
    """
    z, y = _real(z), _real(y)
    if z.shape != y.shape or z.ndim not in (1, 2):
        raise ValueError("need a logit and a y for each class")
    if (y < 0).any() or not np.allclose(y.sum(axis=-1), 1):
        raise ValueError("y must be non-negative and sum to 1")
    log_p, n = _log_softmax(z), len(np.atleast_2d(z))
    return float(np.sum(y * -log_p) / n), (np.exp(log_p) - y) / n


def backprop(
    layers: Layers, x: ArrayLike, y: ArrayLike
) -> tuple[float, Layers]:
    """The mean loss, and its gradient for each layer's (W, b)."""
    inputs, z = _forward(layers, np.atleast_2d(x))
    loss, delta = cross_entropy(z, np.atleast_2d(y))
    gradients = []
    for W, _ in reversed(layers):
        a = inputs.pop()
        gradients.append((delta.T @ a, delta.sum(axis=0)))
        delta = (1 - a * a) * (delta @ _real(W))
    return loss, gradients[::-1]


def predict(layers: Layers, x: ArrayLike) -> Array:
    """The probability of each class.

    >>> predict([(np.eye(2), np.zeros(2))], [3, 3])
    array([0.5, 0.5])
    """
    _, z = _forward(layers, x)
    return np.exp(_log_softmax(z))


def _forward(layers: Layers, x: ArrayLike) -> tuple[list[Array], Array]:
    """The input of each layer, and the last layer's logits."""
    z, inputs = _real(x), list[Array]()
    for W, b in layers:
        a = np.tanh(z) if inputs else z
        if np.shape(W) != (*np.shape(b), a.shape[-1]):
            raise ValueError("the sizes of the layers do not fit")
        inputs.append(a)
        z = a @ _real(W).T + _real(b)
    return inputs, z


def _log_softmax(z: Array) -> Array:
    z = z - z.max(axis=-1, keepdims=True)
    return z - np.logaddexp.reduce(z, axis=-1, keepdims=True)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x, y = [1, -1], [0, 1, 0]
    loss, delta = cross_entropy(np.log([1, 2, 5]), y)
    print(f"loss {loss:.4f}\ndelta {delta.round(4)}")

    W1, W2 = np.eye(4, 2), np.tri(3, 4)
    layers = [(W1, np.zeros(4)), (W2, np.zeros(3))]
    dW1, db1 = backprop(layers, x, y)[1][0]
    print(f"backprop   {dW1[1, 0]:.6f}")
    W1[1, 0] += 1e-5
    above, _ = backprop(layers, x, y)
    W1[1, 0] -= 2e-5
    below, _ = backprop(layers, x, y)
    print(f"difference {(above - below) / 2e-5:.6f}")

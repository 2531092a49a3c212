"""Backpropagation through tanh layers and a softmax."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Layers = list[tuple[Array, Array]]


def cross_entropy(z: ArrayLike, y: ArrayLike) -> tuple[float, Array]:
    """The loss of scores z for target y, and its gradient by z.

    >>> cross_entropy([1000, 0], [0, 1])
    (1000.0, array([ 1., -1.]))
    """
    z, y = np.asarray(z, float), np.asarray(y, float)
    if z.ndim != 1 or z.shape != y.shape or not np.isfinite(z).all():
        raise ValueError("need one finite score for each class")
    if (y < 0).any() or not np.isclose(y.sum(), 1):
        raise ValueError("y must be non-negative and sum to 1")
    z = z - z.max()
    surprise = np.logaddexp.reduce(z) - z  # This is -log p.
    return float(y @ surprise), np.exp(-surprise) - y


def backprop(
    layers: Layers, x: ArrayLike, y: ArrayLike
) -> tuple[float, Layers]:
    """The loss, and its gradient by each layer's (W, b)."""
    a, inputs = np.asarray(x, float), []
    if not layers or a.ndim != 1:
        raise ValueError("need a layer, and one example x")
    for W, b in layers:
        if b.ndim != 1 or W.shape != b.shape + a.shape:
            raise ValueError("the sizes of the layers do not fit")
        if not all(np.isfinite(v).all() for v in (W, b, a)):
            raise ValueError("x and the layers must be finite")
        inputs.append(a)
        z = W @ a + b
        a = np.tanh(z)
    loss, delta = cross_entropy(z, y)
    gradients = []
    for W, _ in reversed(layers):
        a = inputs.pop()
        gradients.append((np.outer(delta, a), delta))
        delta = (1 - a * a) * (W.T @ delta)
    return loss, gradients[::-1]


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

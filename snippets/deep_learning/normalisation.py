"""Initialisation, and three normalisation layers. x has its d
features on the last axis; gamma and beta are (d,). A backward pass
takes dy, the loss's gradient with respect to the output."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def initialise(
    n_in: int, n_out: int, rng: np.random.Generator, gain: float = 2
) -> Array:
    """Weights (n_in, n_out) for x @ W, of variance gain / n_in.
    Use a gain of 2 with ReLU, and 1 with tanh."""
    if not 0 < gain < np.inf:
        raise ValueError("need a finite gain > 0")
    return rng.normal(size=(n_in, n_out)) * np.sqrt(float(gain) / n_in)


def layer_norm(
    x: ArrayLike, gamma: ArrayLike, beta: ArrayLike, eps: float = 1e-5
) -> Array:
    """Standardise each example over its features."""
    x_hat, _ = _standardise(_real(x), -1, eps)
    return _row(gamma) * x_hat + _row(beta)


def layer_norm_backward(
    dy: ArrayLike, x: ArrayLike, gamma: ArrayLike, eps: float = 1e-5
) -> tuple[Array, Array, Array]:
    """The gradients with respect to x, gamma and beta."""
    return _backward(_real(dy), _real(x), _row(gamma), -1, eps)


def rms_norm(
    x: ArrayLike, gamma: ArrayLike, eps: float = 1e-5
) -> Array:
    """Divide each example by the root mean square of its features.

    >>> rms_norm([1, 7], gamma=1).round(3)
    array([0.2, 1.4])
    """
    return _row(gamma) * _standardise(_real(x), -1, eps, False)[0]


def rms_norm_backward(
    dy: ArrayLike, x: ArrayLike, gamma: ArrayLike, eps: float = 1e-5
) -> tuple[Array, Array]:
    """The gradients with respect to x and gamma.

    >>> rms_norm_backward([7, -1], [1, 7], gamma=1)[0].round(3)
    array([ 1.4, -0.2])
    """
    dy, x = _real(dy), _real(x)
    return _backward(dy, x, _row(gamma), -1, eps, False)[:2]


def batch_norm(
    x: ArrayLike, gamma: ArrayLike, beta: ArrayLike, eps: float = 1e-5
) -> Array:
    """In training: standardise each feature over the batch."""
    x = _real(x)
    x_hat, _ = _standardise(x, _batch_axes(x), eps)
    return _row(gamma) * x_hat + _row(beta)


def batch_norm_backward(
    dy: ArrayLike, x: ArrayLike, gamma: ArrayLike, eps: float = 1e-5
) -> tuple[Array, Array, Array]:
    """The gradients with respect to x, gamma and beta.

    >>> dx, _, _ = batch_norm_backward([[1], [1]], [[2], [6]], 1)
    >>> dx.ravel()  # A shift of the whole batch changes nothing.
    array([0., 0.])
    """
    x = _real(x)
    return _backward(_real(dy), x, _row(gamma), _batch_axes(x), eps)


def track(
    x: ArrayLike, mean: ArrayLike, var: ArrayLike, momentum: float = 0.1
) -> tuple[Array, Array]:
    """The running mean and variance after seeing the batch x.
    Start from 0 and 1."""
    x, a = _real(x), _real(momentum)
    axes = _batch_axes(x)
    mean = (1 - a) * _row(mean) + a * x.mean(axes)
    return mean, (1 - a) * _row(var) + a * x.var(axes, ddof=1)


def batch_norm_inference(
    x: ArrayLike,
    gamma: ArrayLike,
    beta: ArrayLike,
    mean: ArrayLike,
    var: ArrayLike,
    eps: float = 1e-5,
) -> Array:
    """After training: use the running mean and variance."""
    x_hat = (_real(x) - _row(mean)) / _root(_row(var) + eps)
    return _row(gamma) * x_hat + _row(beta)


def _standardise(
    x: Array,
    axes: int | tuple[int, ...],
    eps: float,
    centre: bool = True,
) -> tuple[Array, Array]:
    if centre:
        x = x - x.mean(axes, keepdims=True)
    sigma = _root((x * x).mean(axes, keepdims=True) + eps)
    return x / sigma, sigma


def _backward(
    dy: Array,
    x: Array,
    gamma: Array,
    axes: int | tuple[int, ...],
    eps: float,
    centre: bool = True,
) -> tuple[Array, Array, Array]:
    if dy.shape != x.shape:
        raise ValueError("dy must have the shape of x")
    x_hat, sigma = _standardise(x, axes, eps, centre)
    g = dy * gamma
    dx = g - x_hat * (g * x_hat).mean(axes, keepdims=True)
    if centre:
        dx -= g.mean(axes, keepdims=True)
    rows = tuple(range(x.ndim - 1))
    return dx / sigma, (dy * x_hat).sum(rows), dy.sum(rows)


def _batch_axes(x: Array) -> tuple[int, ...]:
    if x.size < 2 * x.shape[-1]:
        raise ValueError("need two or more values of each feature")
    return tuple(range(x.ndim - 1))


def _root(variance: Array) -> Array:
    if not (_real(variance) > 0).all():
        raise ValueError("need variance + eps > 0")
    return np.sqrt(variance)


def _row(a: ArrayLike) -> Array:
    if np.ndim(a) > 1:
        raise ValueError("need one number for each feature")
    return _real(a)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x = np.array([[1, 1, 7, 7], [3, 5, 1, 3]])
    print("batch norm", batch_norm(x, 1, 0)[0].round(3))
    print("layer norm", layer_norm(x, 1, 0)[1].round(3))
    dx, _, _ = layer_norm_backward([6, 0, 0, 0], x[0], 1)
    print("gradient  ", dx.round(3) + 0)

    # Track batches, then normalise a single new example.
    rng = np.random.default_rng(0)
    W, mean, var = initialise(500, 2, rng), np.zeros(2), np.ones(2)
    for _batch in range(50):
        mean, var = track(rng.normal(size=(64, 500)) @ W, mean, var)
    y = batch_norm_inference([1, 1], 1, 0, mean, var)
    print("variance  ", var.round(1), "output", y.round(1))

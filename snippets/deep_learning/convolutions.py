"""A convolutional layer, in the layout that PyTorch uses: x is
(batch, c_in, height, width), and w is (c_out, c_in, k_h, k_w)."""

from collections.abc import Iterator, Sequence
from operator import index

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Pixels = tuple[slice, slice, slice, slice]


def output_size(n: int, k: int, s: int = 1, p: int = 0) -> int:
    """The places for k taps on n pixels: stride s, padding p.

    >>> output_size(224, k=7, s=2, p=3)
    112
    """
    n, k, s, p = map(index, (n, k, s, p))
    if min(n, k, s) < 1 or p < 0 or k > n + 2 * p:
        raise ValueError("need n, k, s >= 1, p >= 0, k <= n + 2p")
    return (n + 2 * p - k) // s + 1


def receptive_field(
    kernels: Sequence[int], strides: Sequence[int]
) -> int:
    """How many pixels across one output of these layers spans.

    >>> receptive_field([3, 3, 3], [1, 1, 1])
    7
    """
    field = jump = 1
    for k, s in zip(kernels, strides, strict=True):
        if not (k >= 1 and s >= 1 and k % 1 == s % 1 == 0):
            raise ValueError("need whole sizes and strides >= 1")
        field += (int(k) - 1) * jump
        jump *= int(s)
    return field


def conv2d(
    x: ArrayLike, w: ArrayLike, b: ArrayLike, s: int = 1, p: int = 0
) -> Array:
    """The output (batch, c_out, rows, columns). b is (c_out,)."""
    x, w, shape = _padded(x, w, s, p)
    y = np.zeros(shape) + _real(b).reshape(len(w), 1, 1)
    for i, j, seen in _taps(w, shape, s):
        y += np.einsum(
            "nchw,oc->nohw", x[seen], w[..., i, j], optimize=True
        )
    return y


def conv2d_backward(
    dy: ArrayLike, x: ArrayLike, w: ArrayLike, s: int = 1, p: int = 0
) -> tuple[Array, Array, Array]:
    """The gradients with respect to x, w and b, from dy, which is
    the gradient with respect to the output."""
    dy, (x, w, shape) = _real(dy), _padded(x, w, s, p)
    if dy.shape != shape:
        raise ValueError(f"dy must have the shape {shape}")
    dx, dw, summed = np.zeros(x.shape), np.zeros(w.shape), (0, 2, 3)
    for i, j, seen in _taps(w, shape, s):
        dw[..., i, j] = np.tensordot(dy, x[seen], (summed, summed))
        dx[seen] += np.einsum(
            "nohw,oc->nchw", dy, w[..., i, j], optimize=True
        )
    inside = slice(p, -int(p) or None)
    return dx[..., inside, inside], dw, dy.sum(summed)


def _taps(
    w: Array, shape: tuple[int, ...], s: int
) -> Iterator[tuple[int, int, Pixels]]:
    """Each place (i, j) in the kernel, and the pixels it meets."""
    s, every = int(s), slice(None)
    for i, j in np.ndindex(w.shape[2:]):
        rows = slice(i, i + s * shape[2], s)
        columns = slice(j, j + s * shape[3], s)
        yield i, j, (every, every, rows, columns)


def _padded(
    x: ArrayLike, w: ArrayLike, s: int, p: int
) -> tuple[Array, Array, tuple[int, ...]]:
    """x with its padding, w, and the shape of the output."""
    x, w = _real(x), _real(w)
    if not (x.ndim == w.ndim == 4 and x.shape[1] == w.shape[1]):
        raise ValueError("need 4 axes in x and w, and the same c_in")
    size = [output_size(x.shape[a], w.shape[a], s, p) for a in (2, 3)]
    x = np.pad(x, [(0, 0), (0, 0), (p, p), (p, p)])
    return x, w, (len(x), len(w), *size)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x = np.array([[[[1, 2, 0], [0, 1, 3], [4, 0, 1]]]])
    w = np.array([[[[1, 2], [0, -1]]]])
    y = conv2d(x, w, b=[0])
    dx, dw, db = conv2d_backward(np.ones(y.shape), x, w)
    for name, a in ("y ", y), ("dw", dw), ("dx", dx):
        print(name, a[0, 0].astype(int).tolist())

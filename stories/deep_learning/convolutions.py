import numpy as np
from numpy.typing import ArrayLike


def places(n: int, k: int, s: int, p: int) -> int:
    """Slide the window along until it falls off the padded row."""
    start, count = -p, 0
    while start + k <= n + p:
        start, count = start + s, count + 1
    return count


def parameters(k: int, c_in: int, c_out: int) -> int:
    """Add up a kernel for each pair of channels, and the biases."""
    kernels = [np.broadcast_to(0, (c_in, k, k)) for _ in range(c_out)]
    return sum(kernel.size for kernel in kernels) + len(kernels)


def span(kernels: ArrayLike, strides: ArrayLike) -> int:
    """Trace one output back to every pixel that it reads."""
    read = {0}
    for k, s in zip(np.ravel(kernels)[::-1], np.ravel(strides)[::-1], strict=True):
        read = {int(s) * i + a for i in read for a in range(int(k))}
    return max(read) - min(read) + 1


def width_after_stem_and_pool() -> int:
    """Slide both windows."""
    return places(places(224, 7, 2, 3), 3, 2, 0)


def field_of_four_layers() -> int:
    """Trace one output back through the four layers."""
    return span([7, 3, 3, 3], [2, 2, 1, 1])


def saving_by_separating() -> float:
    """Build the three arrays of weights, and compare their sizes."""
    full, each, across = np.empty((256, 256, 3, 3)), np.empty((256, 1, 3, 3)), np.empty((256, 256, 1, 1))
    return full.size / (each.size + across.size)


def spread_of_influence() -> float:
    """Pass one output's gradient back through the 24 layers."""
    weights = np.ones(1)
    for _ in range(24):
        weights = np.convolve(weights, np.ones(3) / 3)
    return float(np.sqrt(weights @ np.arange(-24, 25) ** 2))

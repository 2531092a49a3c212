import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def after_four_relu_layers(rng: np.random.Generator) -> Array:
    """Send a vector of ones through many random networks."""
    a = np.ones((2000, 16, 1))
    for _ in range(4):
        a = np.maximum(rng.normal(0, 1 / 4, (2000, 16, 16)) @ a, 0)
    return (a**2).mean(axis=(1, 2))


def first_of_two() -> float:
    """Standardise the batch."""
    x = np.array([3, 1000])
    return float((x[0] - x.mean()) / x.std())


def relative_step() -> float:
    """Differentiate a normalised layer's loss at both scales."""
    W, x, target = np.sin(np.arange(12)).reshape(4, 3), [2, -1, 1], np.arange(4)

    def loss(W: NDArray[np.complex128]) -> complex:
        z = W @ x - np.mean(W @ x)
        return np.sum((z / np.sqrt(np.mean(z * z)) - target) ** 2)

    def step(W: Array) -> float:
        # A tiny imaginary nudge gives a derivative with no cancellation.
        nudges = 1e-20j * np.eye(12).reshape(12, 4, 3)
        gradient = [loss(W + nudge).imag / 1e-20 for nudge in nudges]
        return float(np.linalg.norm(gradient) / np.linalg.norm(W))

    return step(10 * W) / step(W)


def after_twelve_blocks(rng: np.random.Generator) -> Array:
    """Send a vector of ones through many random stacks of width 8."""
    x = np.ones((2000, 8, 1))
    for _ in range(12):
        scaled = x / np.sqrt((x**2).mean(axis=1, keepdims=True))
        x = x + rng.normal(0, 8**-0.5, (2000, 8, 8)) @ scaled
    return (x**2).mean(axis=(1, 2))

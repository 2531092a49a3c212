from collections.abc import Callable
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def _root(rising: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < 0 else (low, middle)
    return low


def matching_perplexity() -> float:
    """Bisect until the two models' losses over the text agree."""

    def total_loss(choices: float, tokens: int) -> float:
        return float(-np.log(np.full(tokens, 1 / choices)).sum())

    return _root(lambda k: total_loss(k, 1500) - total_loss(27, 1000), 1, 100)


def gigabytes_on_a_device() -> float:
    """List the arrays that one device holds, with their bits."""
    everything = range(7 * 10**9)
    share = everything[::8]
    held = [(everything, 16) for _ in ("weights", "gradients")]
    held += [(share, 32) for _ in ("master", "m", "v")]
    return sum((a.stop - a.start) // a.step * bits for a, bits in held) / 8e9


def cost_of_a_larger_image() -> float:
    """Count the patches, and list every product in a layer of 12 heads."""

    def multiplications(side: int, d: int = 768) -> int:
        n = len(range(0, side - 15, 16)) ** 2
        weighted = [(n, d, d)] * 4 + [(n, d, 4 * d), (n, 4 * d, d)]
        heads = [(n, d // 12, n), (n, n, d // 12)] * 12
        return sum(map(prod, weighted + heads))

    return multiplications(448) / multiplications(224)


def _equal_attention() -> tuple[Array, Array]:
    weights = np.tril(np.exp(np.zeros((8, 8))))
    values = np.array(list(product([0.0, 2.0], repeat=8)))
    return weights / weights.sum(axis=1, keepdims=True), values


def mean_variance_of_outputs() -> float:
    """Attend to every sequence of values that are 0 or 2."""
    weights, values = _equal_attention()
    return float((values @ weights.T).var(axis=0).mean())


def variance_with_weights_dropped() -> float:
    """Try every dropout mask on every sequence of values."""
    weights, values = _equal_attention()
    kept = np.array(list(product([0, 1], repeat=8)))
    p = np.where(kept, 0.8, 0.2).prod(axis=1)
    outputs = values @ (kept * weights[-1] / 0.8).T
    return float((outputs**2 @ p).mean() - (outputs @ p).mean() ** 2)


def resting_point_with_clipping() -> float:
    """Follow the mean of the ten clipped gradients until it settles."""
    targets, w = np.array([10] + [0] * 9), 5.0
    for _ in range(500):
        w -= 0.5 * np.clip(w - targets, -1, 1).mean()
    return float(w)


def _first_adam_step(gradient: Array) -> Array:
    m, v = 0.1 * gradient, 0.001 * gradient**2
    return -0.001 * (m / (1 - 0.9)) / (np.sqrt(v / (1 - 0.999)) + 1e-30)


def change_in_an_output() -> float:
    """Take the step on a layer with three outputs, and run it again."""
    rng = np.random.default_rng(0)
    W, x = rng.normal(size=(3, 1024)) / 32, rng.choice([-1, 1], 1024)
    new = W + _first_adam_step(np.outer([0.3, -2, 7], x))
    return float(np.abs(new @ x - W @ x).mean())


def change_through_an_adapter(rng: np.random.Generator) -> Array:
    """Take the step on both matrices of many adapters with one output."""
    x, delta = rng.choice([-1, 1], (1024, 1)), 0.3
    A, B = rng.normal(0, 1 / 32, (100, 16, 1024)), np.zeros((1, 16))
    hidden = A @ x
    new_hidden = hidden + _first_adam_step(delta * B.T @ x.T) @ x
    new_B = B + _first_adam_step(delta * hidden.mT)
    return np.abs(new_B @ new_hidden - B @ hidden).ravel()


def variance_without_fresh_noise() -> float:
    """Write each value in terms of the draws, and regress step by step."""
    data, *noises = np.eye(11)
    chain = [data]
    for noise in noises:
        chain.append(np.sqrt(0.8) * chain[-1] + np.sqrt(0.2) * noise)
    spread = 1.0
    for t in range(10, 0, -1):
        spread *= float(chain[t - 1] @ chain[t] / (chain[t] @ chain[t]))
    return spread**2


def best_encoder_variance() -> float:
    """Descend the loss, on data and noise with the right moments."""
    x, noise = np.array(list(product([-1, 1], repeat=2))).T * [[5**0.5], [1]]

    def loss(a: complex, log_v: complex, w: complex) -> complex:
        z = a * x + np.exp(log_v / 2) * noise
        kl = ((a * x) ** 2 + np.exp(log_v) - 1 - log_v) / 2
        return complex(np.mean((x - w * z) ** 2 / 2 + 2 * kl))

    # A tiny imaginary nudge gives a derivative with no cancellation.
    p, nudges = np.array([0.5, 0, 0.5]), 1e-20j * np.eye(3)
    for _ in range(1500):
        p -= [0.07 * loss(*(p + nudge)).imag / 1e-20 for nudge in nudges]
    return float(np.exp(p[1]))

"""Gradients found by nudging, and by passing through random layers."""

import numpy as np
from numpy.typing import NDArray


def gradient_of_true_logit() -> float:
    """Nudge the third of the logits log 1, log 3 and log 4 by an imaginary step, and watch the cross-entropy."""
    z = np.log([1, 3, 4]) + np.array([0, 0, 1e-20j])
    return float(-np.log(np.exp(z[2]) / np.exp(z).sum()).imag / 1e-20)


def gradient_of_shared_weight() -> float:
    """Nudge the weight 2 of a residual block h + w*h that is applied three times to the input 1."""
    w, h = 2 + 1e-20j, 1 + 0j
    for _ in range(3):
        h += w * h
    return h.imag / 1e-20


def through_three_layers(rng: np.random.Generator) -> NDArray[np.float64]:
    """Pass a unit gradient back through three linear layers of width 8 with weights of variance 1/4, and square it."""
    gradient = np.tile(np.eye(8)[0], (2000, 1))
    for _ in range(3):
        gradient = np.einsum("rij,ri->rj", rng.normal(0, 0.5, (2000, 8, 8)), gradient)
    return (gradient**2).sum(axis=1)

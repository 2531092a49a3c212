"""Gradient descent, run step by step."""

import numpy as np


def largest_stable_step() -> float:
    """Try steps in units of 1/1,000 on 5x**2, and return the first at which 100 steps gain nothing."""
    sizes = np.arange(1, 300) / 1000
    x = np.ones_like(sizes)
    for _ in range(100):
        x -= sizes * 10 * x
    return sizes[np.abs(x) >= 1][0]


def best_rate() -> float:
    """Try steps on x**2 + xy + y**2, and find the least factor by which the worst direction shrinks."""
    hessian = np.array([[2.0, 1.0], [1.0, 2.0]])
    return min(float(np.linalg.norm(np.eye(2) - size * hessian, 2)) for size in np.arange(1, 100) / 100)


def steps_to_a_thousandth() -> int:
    """Descend where the curvatures are 1 and 100, with the step that shrinks both directions alike."""
    curvatures, x, steps = np.array([1.0, 100.0]), np.array([0.6, 0.8]), 0
    while np.linalg.norm(x) > 1e-3:
        x -= 2 / 101 * curvatures * x
        steps += 1
    return steps


def sum_of_two_exact_steps() -> float:
    """Solve (I - aH)(I - bH) = 0, which is linear in a + b and ab."""
    hessian = np.array([[6.0, 2.0], [2.0, 6.0]])
    terms = np.c_[hessian.ravel(), -(hessian @ hessian).ravel()]
    return float(np.linalg.lstsq(terms, np.eye(2).ravel())[0][0])

"""Standard errors for any smooth maximum-likelihood fit."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Function = Callable[[Array], float]


def covariance(log_likelihood: Function, theta: ArrayLike) -> Array:
    """The inverse of the observed information at the maximum theta.

    >>> covariance(lambda t: -(t[0] ** 2) / 8, [0]).round(6)
    array([[4.]])
    """
    theta = _real(theta, 1)

    def bend(h: Array) -> float:
        """About h' J h, for the information J."""
        sides = log_likelihood(theta + h) + log_likelihood(theta - h)
        if not math.isfinite(sides):
            raise ValueError("need a maximum inside the domain")
        return 2 * top - sides

    # Each row is a step. Grow it from nothing until the curve
    # bends, so that the parameter's units do not matter.
    top = log_likelihood(theta)
    steps = np.diag(1e-14 * np.abs(theta) + 1e-50)
    for h in steps:
        while bend(h) < 1e-5 + 1e-11 * abs(top) and h.max() < 1e50:
            h *= 4
    # Each pass leaves steps of 0.01 standard errors, along axes
    # that are uncorrelated. The second pass is the accurate one.
    for _ in range(2):
        J = [[bend(g + h) - bend(g - h) for g in steps] for h in steps]
        values, axes = np.linalg.eigh(np.array(J) / 4)
        if values[0] <= 1e-15 * abs(top):
            raise ValueError("need a maximum that curves every way")
        steps = 0.01 * (axes / np.sqrt(values)).T @ steps
    if max(abs(log_likelihood(theta + h) - top) for h in steps) > 1e-3:
        raise ValueError("theta is not at the maximum")
    return steps.T @ steps / 0.01**2


def delta_method(g: Function, theta: ArrayLike, V: ArrayLike) -> float:
    """The standard error of g(theta), if theta has covariance V."""
    theta, V = _real(theta, 1), _real(V, 2)
    if V.shape != theta.shape * 2:
        raise ValueError("need a row and column for each parameter")
    # V = L L', so the variance is the squared length of L' grad g.
    steps = 1e-4 * np.linalg.cholesky(V).T
    changes = [g(theta + h) - g(theta - h) for h in steps]
    return math.hypot(*np.asarray_chkfinite(changes)) / 2e-4


def _real(a: ArrayLike, ndim: int) -> Array:
    if np.iscomplexobj(a) or np.ndim(a) != ndim or np.size(a) == 0:
        raise ValueError("need a real vector theta and a real matrix V")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    x = np.array([2, 4, 4, 4, 5, 5, 7, 9])

    def normal(theta: Array) -> float:
        mu, sigma = theta
        return np.sum(-np.log(sigma) - (x - mu) ** 2 / (2 * sigma**2))

    theta = [x.mean(), x.std()]
    V = covariance(normal, theta)
    print("standard errors", np.sqrt(np.diag(V)).round(3))
    error = delta_method(lambda t: t[0] / t[1], theta, V)
    print(f"mu / sigma = {theta[0] / theta[1]:.2f} +- {error:.2f}")

"""Itô sums, and stochastic differential equations on a grid."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Coefficient = Callable[[float, Array], Array | float]


def ito_sum(H: ArrayLike, W: ArrayLike) -> Array:
    """The sum of H dW along a path, with H at each step's start.

    >>> float(ito_sum([0, 1, 3], [0, 1, 3]))
    2.0
    """
    H, W = _real(H), _real(W)
    if H.shape != W.shape:
        raise ValueError("need H and W of one shape")
    return np.sum(H[..., :-1] * np.diff(W), axis=-1)


def euler_maruyama(
    a: Coefficient, b: Coefficient, x0: float, dt: float, W: ArrayLike
) -> Array:
    """Solve dX = a(t, X) dt + b(t, X) dW, from X = x0 at time 0.

    W is a Brownian path at the times 0, dt, 2 dt, ..., or has one
    such path in each row. The result has its shape.
    """
    W, dt = _real(W), float(dt)
    if not (0 < dt < math.inf and math.isfinite(x0)):
        raise ValueError("need a finite dt > 0 and a finite x0")
    X = np.full_like(W, x0)
    for k in range(W.shape[-1] - 1):
        t, x, dW = k * dt, X[..., k], W[..., k + 1] - W[..., k]
        X[..., k + 1] = x + a(t, x) * dt + b(t, x) * dW
    return X


def fit_geometric(prices: ArrayLike, dt: float) -> tuple[float, float]:
    """Estimate mu and sigma in dS = mu S dt + sigma S dW, from
    prices dt apart. For trading days in years, dt is 1 / 252."""
    S, dt = _real(prices), float(dt)
    if S.ndim != 1 or len(S) < 3 or S.min() <= 0 or not dt > 0:
        raise ValueError("need three or more prices > 0, and dt > 0")
    returns = np.log(S[1:] / S[:-1])
    variance = returns.var(ddof=1) / dt
    mu = returns.mean() / dt + variance / 2  # Itô's correction
    return float(mu), math.sqrt(variance)


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a) or np.ndim(a) == 0:
        raise ValueError("need an array of real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    dt, rng = 1e-4, np.random.default_rng(1)
    W = np.append(0, rng.normal(0, dt**0.5, 10_000).cumsum())
    print(f"quadratic variation {np.sum(np.diff(W) ** 2):.2f}")
    print(f"sum of W dW {ito_sum(W, W):.2f}")
    print(f"(W^2 - t)/2 {(W[-1] ** 2 - 1) / 2:.2f}")

    mu, sigma = 0.1, 0.4
    S = euler_maruyama(
        lambda t, s: mu * s, lambda t, s: sigma * s, 100, dt, W
    )
    exact = 100 * math.exp(mu - sigma**2 / 2 + sigma * W[-1])
    print(f"S(1): Euler {S[-1]:.1f}, exact {exact:.1f}")
    print(
        "fitted mu {:.2f}, sigma {:.2f}".format(*fit_geometric(S, dt))
    )

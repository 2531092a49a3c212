"""Solutions of y'' + b y' + c y = 0, at one time t or many."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def roots(b: float, c: float) -> tuple[complex, complex]:
    """The roots of r^2 + b r + c, larger real part first.
    Roots that differ only by rounding count as repeated.

    >>> roots(2, 5)
    ((-1+2j), (-1-2j))
    """
    eps = float(np.finfo(type(b * 1.0 + c * 1.0)).eps)
    mu, c = _real([-0.5 * b, c]).tolist()
    # A power of two, to keep the square from overflowing.
    unit = 2.0 ** math.frexp(max(abs(mu), abs(c) ** 0.5))[1]
    discriminant = (mu / unit) ** 2 - c / unit / unit
    omega = unit * math.sqrt(abs(discriminant))
    if abs(discriminant) <= 4 * eps * (mu / unit) ** 2:
        return complex(mu), complex(mu)
    if discriminant < 0:
        return complex(mu, omega), complex(mu, -omega)
    # The root nearer zero would cancel: use r s = c.
    far = mu + math.copysign(omega, mu)
    return max(far, c / far), min(far, c / far)


def general(
    b: float, c: float, A: float, B: float, t: ArrayLike
) -> Array:
    """y(t), from the constants A and B."""
    r, s = roots(b, c)
    (A, B), t = _real([A, B]), _real(t)
    growth = np.exp(r.real * t)
    if r == s:
        return (A + B * t) * growth
    if r.imag == 0:
        return A * growth + B * np.exp(s.real * t)
    return growth * (A * np.cos(r.imag * t) + B * np.sin(r.imag * t))


def solve(
    b: float, c: float, y0: float, v0: float, t: ArrayLike
) -> Array:
    """y(t), from y(0) = y0 and y'(0) = v0.

    >>> solve(0, 1, 1, 0, [0, math.pi]).round(6)
    array([ 1., -1.])
    """
    (b, c, y0, v0), t = _real([b, c, y0, v0]), _real(t)
    high, low = roots(b, c)
    # Take r as the root whose term fades, or it could be swamped.
    r, s = np.where(t > 0, low, high), np.where(t > 0, high, low)
    # e^(rt) J(t) is e^(st) times this, which cannot overflow.
    ratio = t if high == low else np.expm1((r - s) * t) / (r - s)
    y = y0 * np.exp(r * t) + (v0 - r * y0) * np.exp(s * t) * ratio
    return y.real


def _real(a: ArrayLike) -> Array:
    if np.iscomplexobj(a):
        raise ValueError("need real numbers")
    return np.asarray_chkfinite(a, float)


if __name__ == "__main__":
    # y'' + 14 y' + 49 y = e^t. From rest, the homogeneous
    # part must cancel the value and slope of K e^t at 0.
    b, c = 14, 49
    K = 1 / (1 + b + c)
    r = roots(b, c)[0].real
    A, B = -K, -K + r * K
    print(f"root {r:g}, A = {A}, B = {B}")
    print(f"y(1) = {general(b, c, A, B, 1) + K * math.e:.6f}")
    print(f"again: {solve(b, c, -K, -K, 1) + K * math.e:.6f}")

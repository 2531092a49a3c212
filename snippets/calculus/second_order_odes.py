"""Solutions of y'' + b y' + c y = 0."""

import cmath
import math

import numpy as np


def roots(b: float, c: float) -> tuple[complex, complex]:
    """The roots of r^2 + b r + c, larger real part first.

    >>> roots(2, 5)
    ((-1+2j), (-1-2j))
    """
    if not math.isfinite(b * b + c):
        raise ValueError("b^2 and c must be finite")
    mu, gap = -b / 2, cmath.sqrt(b * b / 4 - c)
    if gap.real == 0:
        return mu + gap, mu - gap
    # The root nearer zero would cancel: use r s = c.
    far = mu + math.copysign(gap.real, mu)
    return max(far, c / far), min(far, c / far)


def general(b: float, c: float, A: float, B: float, t: float) -> float:
    """y(t), from the constants A and B."""
    if not np.isfinite([A, B, t]).all():
        raise ValueError("A, B and t must be finite")
    r, s = roots(b, c)
    if r == s:
        return (A + B * t) * math.exp(r.real * t)
    if r.imag == 0:
        return A * math.exp(r.real * t) + B * math.exp(s.real * t)
    wave = cmath.exp(r * t)
    return A * wave.real + B * wave.imag


def solve(b: float, c: float, y0: float, v0: float, t: float) -> float:
    """y(t), from y(0) = y0 and y'(0) = v0.

    >>> round(solve(0, 1, 1, 0, math.pi), 6)
    -1.0
    """
    if not np.isfinite([y0, v0, t]).all():
        raise ValueError("y0, v0 and t must be finite")
    # Take r as the root whose term fades, or it could be swamped.
    r, s = sorted(roots(b, c), key=lambda root: root.real * t)
    # e^(rt) J(t), written so that expm1 cannot overflow.
    ratio = t if r == s else np.expm1((r - s) * t) / (r - s)
    kick = cmath.exp(s * t) * ratio
    return float((y0 * cmath.exp(r * t) + (v0 - r * y0) * kick).real)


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

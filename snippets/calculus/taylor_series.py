"""Taylor polynomials, from the derivatives at one point."""

import math

import numpy as np
from numpy.typing import ArrayLike


def taylor(derivatives: ArrayLike, a: float, x: float) -> float:
    """T_n(x), given f(a), f'(a), ... up to the nth derivative.

    >>> taylor([1, 1, 1], a=0, x=1)
    2.5
    """
    d = np.array(derivatives, float, ndmin=1)
    if d.ndim != 1 or d.size == 0:
        raise ValueError("need a list of derivatives, from f(a)")
    if not np.isfinite([*d, a, x]).all():
        raise ValueError("the derivatives, a and x must be finite")
    total = 0.0
    for k in reversed(range(len(d))):
        total = float(d[k]) + total * (x - a) / (k + 1)
    if not math.isfinite(total):
        raise ValueError("the value is too large for a float")
    return total


if __name__ == "__main__":
    # Every derivative of exp is 1 at zero.
    print(f"T3(1/2) = {taylor([1] * 4, 0, 0.5):.4f}")
    for n in 1, 3, 5, 7:
        error = math.exp(0.5) - taylor([1] * (n + 1), 0, 0.5)
        M = math.exp(0.5)
        bound = M * 0.5 ** (n + 1) / math.factorial(n + 1)
        print(f"n = {n}: error {error:.1e}, bound {bound:.1e}")

"""Taylor polynomials, from the derivatives at one point."""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def taylor(derivatives: ArrayLike, a: float, x: ArrayLike) -> Array:
    """T_n(x), given f(a), f'(a), ... up to the nth derivative.

    >>> taylor([1, 1, 1], a=0, x=[1, 2])
    array([2.5, 5. ])
    """
    if np.ndim(derivatives) > 1 or np.size(derivatives) == 0:
        raise ValueError("need a list of derivatives, from f(a)")
    try:
        # Exact fractions, top / bottom: huge terms may cancel.
        (p, q), (r, s) = _ratios(x).T, _ratios(a).T
        p, q = p * s - r * q, q * s  # Now p / q is x - a.
        d, top, bottom = _ratios(derivatives), 0 * p, q
        for k, (m, n) in reversed(list(enumerate(d))):
            # Horner's rule: m / n + total * (x - a) / (k + 1).
            bottom = bottom * q * (k + 1)
            top, bottom = m * bottom + n * top * p, n * bottom
        return (top / bottom).astype(float).reshape(np.shape(x))[()]
    except OverflowError:
        raise ValueError("a value is too large for a float") from None


def _ratios(values: ArrayLike) -> NDArray[np.object_]:
    """A row for each value: its numerator and denominator."""
    exact = map(Fraction, np.ravel(values).tolist())
    pairs = [value.as_integer_ratio() for value in exact]
    return np.array(pairs, object).reshape(-1, 2)


if __name__ == "__main__":
    # Every derivative of exp is 1 at zero.
    print(f"T3(1/2) = {taylor([1] * 4, 0, 0.5):.4f}")
    for n in 1, 3, 5, 7:
        error = math.exp(0.5) - taylor([1] * (n + 1), 0, 0.5)
        M = math.exp(0.5)
        bound = M * 0.5 ** (n + 1) / math.factorial(n + 1)
        print(f"n = {n}: error {error:.1e}, bound {bound:.1e}")

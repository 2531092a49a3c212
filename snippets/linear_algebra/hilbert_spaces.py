"""Exact geometry in L2[0, 1], on the span of the first n
powers: 1, x, ..., x^(n-1)."""

from fractions import Fraction

import sympy as sp

x = sp.Symbol("x")


def inner(f: sp.Expr, g: sp.Expr) -> sp.Expr:
    """The integral of f g from 0 to 1.

    >>> inner(x, x**2)
    1/4
    """
    for h in map(sp.S, (f, g)):
        if not h.is_polynomial(x) or not all(
            c.is_real for c in sp.Poly(h, x).coeffs()
        ):
            raise ValueError("need real polynomials in x")
    return sp.Poly(f * g, x).integrate().eval(1)


def powers(n: int) -> list[sp.Expr]:
    """The basis."""
    if not isinstance(n, int) or n < 1:
        raise ValueError("n must be an integer, 1 or more")
    return [x**k for k in range(n)]


def gram(n: int) -> sp.Matrix:
    """The inner products of the basis with itself."""
    basis = powers(n)
    return sp.Matrix([[inner(u, v) for v in basis] for u in basis])


def riesz(values: list[sp.Expr]) -> sp.Expr:
    """The g in the span with inner(x**k, g) = values[k]."""
    n, b = len(values), sp.Matrix(values)
    # The Gram matrix would magnify the rounding of a float.
    if b.has(sp.Float) or not all(v.is_real for v in b):
        raise ValueError("need exact real numbers, not floats")
    c = gram(n).LUsolve(b)
    return sp.expand(c.dot(sp.Matrix(powers(n))))


def project(f: sp.Expr, n: int) -> sp.Expr:
    """The point of the span nearest to f."""
    return riesz([inner(u, f) for u in powers(n)])


def kernel(s: sp.Expr | Fraction, y: Fraction, n: int) -> sp.Expr:
    """K(s, y): the representer of p -> p(y), at the point s."""
    values = [sp.Poly(u, x).eval(y) for u in powers(n)]
    return sp.Poly(riesz(values), x).as_expr(s)


if __name__ == "__main__":
    p = project(x**2, 2)
    print("projection:", p)
    print("squared distance:", inner(x**2 - p, x**2 - p))
    print("p(0) is represented by", kernel(x, Fraction(0), 2))

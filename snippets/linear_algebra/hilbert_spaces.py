"""Exact geometry in the real space L2[0, 1], and in the span
of the first n powers: 1, x, ..., x^(n-1)."""

from fractions import Fraction

import sympy as sp

x = sp.Symbol("x")


def inner(f: sp.Expr, g: sp.Expr) -> sp.Expr:
    """The integral of f g from 0 to 1.

    >>> inner(x, x**2), inner(x, sp.exp(x))
    (1/4, 1)
    """
    product = sp.expand(f * g)
    if product.is_polynomial(x):  # The same answer, far sooner.
        value = sp.Poly(product, x).integrate().eval(1)
    else:
        value = sp.integrate(product, (x, sp.S.Zero, sp.S.One))
    if sp.Tuple(f, g).has(sp.I) or not value.is_real:
        raise ValueError("need real functions, with a finite integral")
    return value


def powers(n: int) -> list[sp.Expr]:
    """The monomial basis."""
    if n < 1 or n % 1 != 0:
        raise ValueError("n must be an integer, 1 or more")
    return [x**k for k in range(int(n))]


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
    c = gram(n).inv() @ b
    return sp.expand(c.dot(sp.Matrix(powers(n))))


def project(f: sp.Expr, n: int) -> sp.Expr:
    """The orthogonal projection of f onto the span.

    >>> project(sp.sin(sp.pi * x), 2)
    2/pi
    """
    f = sp.nsimplify(f, rational=True)  # 0.1 means a tenth.
    return riesz([inner(u, f) for u in powers(n)])


def kernel(s: sp.Expr | Fraction, y: Fraction, n: int) -> sp.Expr:
    """K(s, y): the representer of p -> p(y), at the point s."""
    point = sp.nsimplify(y, rational=True)
    values = [u.subs(x, point) for u in powers(n)]
    return sp.Poly(riesz(values), x).as_expr(s)


if __name__ == "__main__":
    p = project(x**2, 2)
    print("projection:", p)
    print("squared distance:", inner(x**2 - p, x**2 - p))
    print("p(0) is represented by", kernel(x, Fraction(0), 2))

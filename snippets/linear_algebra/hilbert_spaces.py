"""Exact geometry with real polynomials in L2[0, 1]."""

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


def riesz(values: list[sp.Expr], basis: list[sp.Expr]) -> sp.Expr:
    """The g in the span with inner(basis[i], g) = values[i]."""
    if not basis or len(values) != len(basis):
        raise ValueError("need a basis, and one value for each")
    if not all(sp.S(value).is_real for value in values):
        raise ValueError("the values must be real and finite")
    G = sp.Matrix([[inner(u, v) for v in basis] for u in basis])
    if G.det() == 0:
        raise ValueError("the basis must be independent")
    c = G.LUsolve(sp.Matrix(values))
    return sp.expand(c.dot(sp.Matrix(basis)))


def project(f: sp.Expr, basis: list[sp.Expr]) -> sp.Expr:
    """The point of the span of the basis nearest to f."""
    return riesz([inner(u, f) for u in basis], basis)


if __name__ == "__main__":
    lines: list[sp.Expr] = [sp.S.One, x]
    p = project(x**2, lines)
    print("projection:", p)
    print("squared distance:", inner(x**2 - p, x**2 - p))
    at_zero = [u.subs(x, 0) for u in lines]
    print("p(0) is represented by", riesz(at_zero, lines))

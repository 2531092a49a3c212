from fractions import Fraction

import numpy as np
import pytest
import sympy as sp
from scipy.integrate import quad
from scipy.linalg import hilbert

from snippets.linear_algebra.hilbert_spaces import gram, inner, kernel, powers, project, riesz, x


@pytest.mark.parametrize(("f", "g"), [(1, 1), (0, x), (x**3 - 2, 5 * x + 1), (sp.sqrt(3) * (2 * x - 1), x)])
def test_the_inner_product_against_quadrature(f, g):
    assert float(inner(f, g)) == pytest.approx(quad(sp.lambdify(x, f * g), 0, 1)[0])


@pytest.mark.parametrize("degree", [0, 1, 2, 3])
def test_projection_against_a_fit_at_gauss_nodes(degree):
    nodes, weights = np.polynomial.legendre.leggauss(6)
    t = (nodes + 1) / 2
    expected = np.polyfit(t, t**4, degree, w=np.sqrt(weights))
    p = project(x**4, degree + 1)
    assert [float(c) for c in sp.Poly(p, x).all_coeffs()] == pytest.approx(expected)


def test_the_gram_matrix_against_scipy():
    assert np.array(gram(4), float) == pytest.approx(hilbert(4))


@pytest.mark.parametrize("n", [1, 2, 5])
def test_the_kernel_against_legendre_polynomials(n):
    y = sp.Rational(1, 3)
    expected = sum((2 * k + 1) * sp.legendre(k, 2 * x - 1) * sp.legendre(k, 2 * y - 1) for k in range(n))
    assert kernel(x, Fraction(1, 3), n) == sp.expand(expected)


@pytest.mark.parametrize("f", [1 / x**2, sp.sqrt(x - 2), sp.I * x, sp.nan, sp.oo, sp.Symbol("y")])
def test_only_real_integrable_functions_are_taken(f):
    with pytest.raises(ValueError, match="real functions"):
        inner(f, x)


def test_the_residual_of_the_exponential_is_orthogonal_to_the_span():
    residual = sp.lambdify(x, sp.exp(x) - project(sp.exp(x), np.int32(3)))
    assert [quad(lambda t, k=k: t**k * residual(t), 0, 1)[0] for k in range(3)] == pytest.approx([0] * 3, abs=1e-11)


def test_a_decimal_is_read_exactly():
    assert project(0.1 * x, 6) == x / 10


def test_a_decimal_is_not_mistaken_for_a_surd():
    assert project(1.4142135623731 * x, 2) == sp.Rational("1.4142135623731") * x


@pytest.mark.parametrize(
    ("function", "argument", "why"),
    [
        (riesz, [], "1 or more"),
        (riesz, [np.nan], "real"),
        (riesz, [0.1], "floats"),
        (powers, 0, "1 or more"),
        (powers, 1.5, "integer"),
    ],
)
def test_arguments_outside_the_domain_are_refused(function, argument, why):
    with pytest.raises(ValueError, match=why):
        function(argument)

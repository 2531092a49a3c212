"""SymPy prints generated expressions and works out their values; the checker must agree, and must see a small error."""

import sympy
from gmpy2 import mpq
from hypothesis import assume, given
from hypothesis import strategies as st

from workings.equations.core.scope import Scope
from workings.equations.document.pages import check_page
from workings.equations.document.posing import pose
from workings.equations.document.trials import evaluation
from workings.equations.latex.parser import parse_text
from workings.equations.notation.reader import FormulaReader
from workings.equations.sampling.point import Point
from workings.scan import scan

x, y = sympy.symbols("x y", positive=True)
fractions = st.builds(sympy.Rational, st.integers(-9, 9).filter(bool), st.integers(1, 5))
UNARY = [
    sympy.sin,
    sympy.cos,
    sympy.atan,
    sympy.tanh,
    lambda e: sympy.exp(sympy.sin(e)),
    lambda e: sympy.log(1 + e**2),
    lambda e: sympy.sqrt(2 + e**2),
    lambda e: e**3,
    lambda e: -e,
]
BINARY = [lambda a, b: a + b, lambda a, b: a - b, lambda a, b: a * b, lambda a, b: a / (1 + b**2)]
expressions = st.recursive(
    st.sampled_from([x, y, sympy.pi]) | fractions,
    lambda inner: (
        st.builds(lambda f, a: f(a), st.sampled_from(UNARY), inner)
        | st.builds(lambda f, a, b: f(a, b), st.sampled_from(BINARY), inner, inner)
    ),
    max_leaves=7,
)
polynomials = st.lists(fractions, min_size=1, max_size=4).map(lambda row: sympy.Poly(row, x).as_expr())
matrices = st.integers(2, 3).flatmap(
    lambda n: st.lists(fractions, min_size=n * n, max_size=n * n).map(lambda row: sympy.Matrix(n, n, row))
)
spellings = st.fixed_dictionaries(
    {"mul_symbol": st.sampled_from([None, "dot", "times"]), "ln_notation": st.booleans()},
)


def latex(expression, **spelling):
    return sympy.latex(expression, inv_trig_style="full", **spelling)


def holds(claim, root):
    text = f"> **Given** $x, y \\in (0, 3)$.\n\n$$\n{claim}\n$$\n"
    return not any(verdict.faults for verdict in check_page(scan(root / "page.md", root, text), root).values())


@given(expressions, spellings, fractions, fractions)
def test_values(expression, spelling, a, b):
    tree = FormulaReader(Scope()).read(parse_text(latex(expression, **spelling)))
    with evaluation():
        env = Point(pose(Scope(), [tree]), 0, 0).env.bind({"x": mpq(str(abs(a))), "y": mpq(str(abs(b)))})
        found = sympy.Rational(*map(int, env.value(tree).as_integer_ratio()))
    expected = expression.evalf(50, subs={x: abs(a), y: abs(b)})
    assert abs(found - expected) < 1e-25 * (1 + abs(expected))


@given(expressions, spellings)
def test_derivatives(pytestconfig, expression, spelling):
    left, right = rf"\frac{{d}}{{dx}} \left({latex(expression, **spelling)}\right)", latex(expression.diff(x))
    assert holds(f"{left} = {right}", pytestconfig.rootpath)
    assert not holds(f"{left} = {right} + 0.001", pytestconfig.rootpath)


@given(polynomials, st.sampled_from([1, sympy.exp(-x), sympy.cos(x)]))
def test_integrals(pytestconfig, polynomial, weight):
    integrand = sympy.expand(polynomial * weight)
    left, right = rf"\int_0^y \left({latex(integrand)}\right) dx", latex(sympy.integrate(integrand, (x, 0, y)))
    assert holds(f"{left} = {right}", pytestconfig.rootpath)
    assert not holds(f"{left} = {right} + 0.001", pytestconfig.rootpath)


@given(matrices)
def test_determinants_and_inverses(pytestconfig, matrix):
    assume(matrix.det() != 0)
    assert holds(rf"\det {latex(matrix)} = {latex(matrix.det())}", pytestconfig.rootpath)
    assert holds(f"{latex(matrix)}^{{-1}} = {latex(matrix.inv())}", pytestconfig.rootpath)
    assert holds(f"{latex(matrix)}^T = {latex(matrix)}", pytestconfig.rootpath) == matrix.is_symmetric()

"""A claim as SymPy sees it, with none of the checker's sampling or evaluation. What SymPy lacks stays an unknown."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

import sympy as sp
from sympy import stats
from sympy.core.function import AppliedUndef

from workings.equations.core.nodes import ONE, ZERO, Apply, Call, Lambda, Literal, Node, Operator, Symbol, called
from workings.equations.core.problem import Problem
from workings.equations.notation import arithmetic, arrays, brackets, matrices, sets
from workings.equations.notation.dots import Remainder
from workings.equations.notation.integrals import Integral
from workings.equations.notation.limits import Limit
from workings.equations.notation.logic import INDICATOR, AllOf, Cases, OneOf, Relation
from workings.equations.notation.sums import Over
from workings.equations.probability.named import Named
from workings.equations.probability.queries import Query

Bound = dict[str, Any]
MOST_DEPTH = 12
# By the names of the operators, and of the other kinds of node.
MEANINGS: dict[str, Callable[..., Any]] = {
    **{
        name: getattr(sp, name)
        for name in ["sin", "cos", "tan", "sinh", "cosh", "tanh", "log", "exp", "floor", "ceiling", "gamma"]
    },
    **{"a sum": sp.Add, "a product": sp.Mul, "WeightedLog": sp.Mul, "a power": sp.Pow, "SquareRoot": sp.sqrt},
    **{"max": sp.Max, "min": sp.Min, "an absolute value": sp.Abs},
    **{"a factorial": sp.factorial, "a binomial coefficient": sp.binomial},
    **{"pi": lambda: sp.pi, "e": lambda: sp.E, "infinity": lambda: sp.oo, "i": lambda: sp.I},
    "a minus sign": lambda x: -x,
    "a fraction": lambda x, y: x / y,
    "Φ": lambda x: (1 + sp.erf(x / sp.sqrt(2))) / 2,
    "φ": lambda x: sp.exp(-(x**2) / 2) / sp.sqrt(2 * sp.pi),
}
NEVER_NEGATIVE = (brackets.NORM, INDICATOR, matrices.SINGULAR_VALUE)
RELATIONS = {"<": sp.Lt, r"\leq": sp.Le, ">": sp.Gt, r"\geq": sp.Ge, "=": sp.Eq, r"\neq": sp.Ne}
DISTRIBUTIONS: dict[str, Callable[..., Any]] = {
    "n": lambda name, mean, variance: stats.Normal(name, mean, sp.sqrt(variance)),
    "bern": stats.Bernoulli,
    "exp": stats.Exponential,
    "unif": stats.Uniform,
}


class Translator:
    """With `deep`, definitions are put in, and sums, integrals and limits are worked out.

    Arrays become commuting symbols, which is safe enough as no mutant reorders factors and no inverse cancels.
    """

    def __init__(self, problem: Problem, deep: bool) -> None:
        self.problem, self.deep = problem, deep
        self.real = not problem.uses(arithmetic.COMPLEXES.operator, arithmetic.IMAGINARY.operator) or None

    def __call__(self, tree: object, bound: Bound | None = None, depth: int = 0) -> Any:
        bound = bound or {}
        if not isinstance(tree, Node):
            parts = [self(part, bound, depth) for part in tree] if isinstance(tree, tuple) else []
            return sp.Function("tuple")(*parts) if parts else sp.Symbol(repr(tree))
        if isinstance(tree, Literal):
            return sp.Rational(str(tree.value))
        if isinstance(tree, Symbol):
            return self._named(tree.name, [], bound, depth)
        if isinstance(tree, Call) and (name := called(tree)):
            return self._named(name, [self(each, bound, depth) for each in tree.arguments], bound, depth)
        if isinstance(tree, Lambda):
            own = {name: sp.Symbol(f"{name}#{depth}", real=self.real) for name in tree.names}
            return sp.Lambda(tuple(own.values()), self(tree.body, bound | own, depth + 1))
        if isinstance(tree, Remainder):
            return sp.Function("remainder")(
                sp.Symbol(str(tree.bounded)), self(tree.size, bound, depth).as_coeff_Mul()[1]
            )
        if matrices.TRANSPOSE.of(tree) and self._is_symmetric(tree.children[0]):
            return self(tree.children[0], bound, depth)
        if self.deep and (worked := self._worked(tree, bound, depth)) is not None:
            return worked
        name = tree.operator.name if isinstance(tree, Apply) else type(tree).__name__
        held = tree.operands if isinstance(tree, Apply) else [getattr(tree, each.name) for each in fields(tree)]
        values = [self(each, bound, depth) for each in held]
        of_arrays = self.problem.uses(sets.ARRAYS, arrays.STACK, arrays.LIST)
        inverse = name == "a power" and values[1].is_negative and of_arrays
        if name in MEANINGS and not inverse and (len(values) > 1 or name not in ("max", "min")):
            return MEANINGS[name](*values)
        return self._unknown(tree, name, values)

    def _unknown(self, tree: Node, name: str, values: list[Any]) -> Any:
        """A relation keeps only the direction of its gap, and an even operator only the size of its operand."""
        values = [sp.Function("function")(*v.variables, v.expr) if isinstance(v, sp.Lambda) else v for v in values]
        operator: Operator | None = tree.operator if isinstance(tree, Apply) else None
        signed = operator in NEVER_NEGATIVE or (operator is arrays.ENTRY and values[0].is_nonnegative)
        if isinstance(tree, Relation):
            values = [values[0], sp.expand(values[1] - values[2]).as_content_primitive()[1]]
        if operator in (brackets.NORM, brackets.FLATTENED) and values[0].could_extract_minus_sign():
            values[0] = -values[0]
        if isinstance(tree, Query):
            first, is_variance = values[1].args[0], tree.statistic == "covariance" and len(tree.bodies) == 1
            signed = (
                is_variance
                or tree.statistic == "probability"
                or (tree.statistic == "expectation" and first.is_nonnegative)
            )
            values[1] = values[1].func(-first) if is_variance and first.could_extract_minus_sign() else values[1]
        signed = signed or (isinstance(tree, Over) and values[1].args[-1].is_nonnegative)
        return sp.Function(name, real=self.real, nonnegative=signed or None)(*values)

    def _worked(self, tree: Node, bound: Bound, depth: int) -> Any | None:
        def of(part: Node) -> Any:
            return self(part, bound, depth)

        match tree:
            case Cases(cases):
                return sp.Piecewise(*((of(value), self._truth(test, bound, depth)) for test, value in cases))
            case Apply(arrays.ENTRY, (Symbol(name), Literal(index))):
                return self._variable(name, f"{name}{index}")
            case Query("probability", (Relation() as relation,), None, ()):
                event = self._truth(relation, bound, depth)
                in_numbers = event.free_symbols <= set(stats.random_symbols(event))  # SymPy errs with a symbolic bound
                return stats.P(event) if in_numbers and self._is_explicit(event) else None
            case Query("expectation" | "covariance" as statistic, bodies, None, ()):
                average = stats.E if statistic == "expectation" else (stats.variance, stats.covariance)[len(bodies) - 1]
                return average(*map(of, bodies)) if all(self._is_explicit(of(body)) for body in bodies) else None
            case Apply(brackets.NORM, (Apply(arrays.LIST, entries), order)) if all(of(x).is_number for x in entries):
                return sp.Matrix(list(map(of, entries))).norm(of(order))
            case Integral(integrand, low, high):
                return sp.Integral(of(integrand).expr, (*of(integrand).variables, of(low), of(high)))
            case Limit(function, target, side) if not of(function).atoms(AppliedUndef):
                return sp.limit(of(function).expr, of(function).variables[0], of(target), "-" if side < 0 else "+")
            case Over("sum" | "product" as kind, term, Apply(sets.INTEGERS, (low, high, step)), None):
                whole = (sp.Sum if kind == "sum" else sp.Product)(
                    of(term).expr, (*of(term).variables, of(low), of(high))
                )
                return whole.doit() if step == ONE and (of(high) - of(low)).is_Integer else None
        return None

    def _variable(self, name: str, label: str) -> Any | None:
        """A number with a named distribution, as a random variable of SymPy's."""
        variable = self.problem.variables.get(name)
        if variable is None or bool(variable.span) == (name == label) or r"\mathbf" in name:
            return None
        if isinstance(named := variable.distribution, Named) and named.name in DISTRIBUTIONS:
            parameters = [self(tree) for tree in named.parameters]
            return DISTRIBUTIONS[named.name](label, *parameters) if all(map(self._is_explicit, parameters)) else None
        if "uniform" in variable.words and (members := sets.FINITE.of(variable.domain)):
            return stats.DiscreteUniform(label, [self(member) for member in members])
        return None

    def _is_explicit(self, value: Any) -> bool:
        """Whether SymPy knows all that is random in it."""
        plain = value.xreplace(dict.fromkeys(stats.random_symbols(value), sp.Dummy()))
        return not plain.atoms(AppliedUndef) and not any(
            self.problem.is_random(each.name) for each in plain.free_symbols
        )

    def _truth(self, test: Node | None, bound: Bound, depth: int) -> Any:
        if isinstance(test, AllOf | OneOf):
            parts = (self._truth(part, bound, depth) for part in test.conditions)
            return (sp.And if isinstance(test, AllOf) else sp.Or)(*parts)
        if isinstance(test, Relation) and test.kind in RELATIONS:
            return RELATIONS[test.kind](*(self(side, bound, depth) for side in test.children))
        return sp.Eq(self(test, bound, depth), 1) if test else sp.true

    def _is_symmetric(self, tree: Node) -> bool:
        variable = self.problem.variables.get(tree.name) if isinstance(tree, Symbol) else None
        words = variable.words if variable else ()
        return any(word in ("symmetric", "correlation matrix", "diagonal") or "definite" in word for word in words)

    def _named(self, name: str, arguments: list[Any], bound: Bound, depth: int) -> Any:
        if name in bound:
            return bound[name](*arguments) if arguments else bound[name]
        binding = self.problem.bindings.get(name)
        for case in binding.cases if binding and self.deep and depth < MOST_DEPTH else ():
            pairs = list(zip(case.patterns, arguments, strict=False))
            known = all(each.is_Integer for each in arguments[:1]) or (binding and len(binding.cases) == 1)
            if known and len(case.patterns) == len(arguments) and all(own or at == x for (own, at), x in pairs):
                values = {own: x - sp.sympify(str(at or 0)) for (own, at), x in pairs if own}
                return self(case.body, bound | values, depth + 1)
        if arguments := [*arguments, *(bound[each] for each in sorted(bound) if binding and each in binding.reach)]:
            return sp.Function(name, real=self.real)(*arguments)
        if self.deep and (variable := self._variable(name, name)) is not None:
            return variable
        least, closed = self._least(name)
        if least.is_finite and least.is_number:
            return least + sp.Symbol(name, **{"nonnegative" if closed else "positive": True})
        return sp.Symbol(name, real=self.real)

    def _least(self, name: str) -> tuple[Any, bool]:
        """A bound below a declared number, or below each entry of an array, and whether it can be reached."""
        variable = self.problem.variables.get(name)
        if variable is None or variable.distribution:
            return -sp.oo, False
        domain = [*sets.ARRAYS.of(variable.domain), variable.domain][0]
        ends = sets.INTERVAL.of(domain) or sets.INTEGERS.of(domain)
        if ends and (least := self(ends[0])).is_nonnegative:
            closed = bool(sets.INTEGERS.of(domain)) or ends[2] == ONE
            return least if least.is_number and domain is variable.domain else sp.S.Zero, closed
        if {Relation(">", Symbol(name), ZERO), Relation("<", ZERO, Symbol(name))}.intersection(self.problem.conditions):
            return sp.S.Zero, False
        signed = {"positive", "non-negative", "stochastic"}.intersection(variable.words)
        return sp.S.Zero if signed else -sp.oo, True

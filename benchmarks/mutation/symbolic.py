"""A claim as SymPy sees it, with none of the checker's sampling or evaluation. What SymPy lacks stays an unknown."""

from collections.abc import Callable
from typing import Any

import sympy as sp
from sympy import stats
from sympy.core.function import AppliedUndef

from workings.equations.problem import Problem
from workings.equations.tree import ZERO, Node, node, symbol

MOST_DEPTH = 12
PLAIN = {"sin", "cos", "tan", "sinh", "cosh", "tanh", "log"}
PLAIN |= {"floor", "ceiling", "factorial", "binomial", "gamma"}
MEANINGS: dict[str, Callable[..., Any]] = {
    **{name: getattr(sp, name) for name in PLAIN},
    **{"plus": sp.Add, "times": sp.Mul, "dot": sp.Mul, "weighted log": sp.Mul, "power": sp.Pow, "exponential": sp.exp},
    **{"square root": sp.sqrt, "maximum": sp.Max, "minimum": sp.Min, "absolute": sp.Abs},
    **{"pi": lambda: sp.pi, "euler": lambda: sp.E, "infinity": lambda: sp.oo, "imaginary": lambda: sp.I},
    "negative": lambda x: -x,
    "divide": lambda x, y: x / y,
    "normal cdf": lambda x: (1 + sp.erf(x / sp.sqrt(2))) / 2,
}
NEVER_NEGATIVE = {"norm", "frobenius", "probability", "variance", "indicator", "singular value"}
RELATIONS = {"<": sp.Lt, r"\leq": sp.Le, ">": sp.Gt, r"\geq": sp.Ge, "=": sp.Eq, r"\neq": sp.Ne}
LAWS: dict[str, Callable[..., Any]] = {
    "N": lambda name, mean, variance: stats.Normal(name, mean, sp.sqrt(variance)),
    "Bern": stats.Bernoulli,
    "Exp": stats.Exponential,
    "Unif": stats.Uniform,
}
AVERAGES: dict[str, Any] = {"expectation": stats.E, "variance": stats.variance, "covariance": stats.covariance}


class Translator:
    """With `deep`, definitions are put in, and sums, integrals and limits are worked out.

    Arrays become commuting symbols, which is safe enough as no mutant reorders factors and no inverse cancels.
    """

    def __init__(self, problem: Problem, deep: bool) -> None:
        self.problem, self.deep = problem, deep
        self.real = problem.ops.isdisjoint(("complexes", "imaginary")) or None

    def __call__(self, tree: Any, bound: dict[str, Any] | None = None, depth: int = 0) -> Any:
        bound = bound or {}
        if not isinstance(tree, Node):
            parts = [self(part, bound, depth) for part in tree] if isinstance(tree, tuple) else []
            return sp.Function("tuple")(*parts) if parts else sp.Symbol(repr(tree))
        op, args = tree
        if op == "number":
            return sp.Rational(str(args[0]))
        if op == "symbol" or (op == "call" and args[0].op == "symbol"):
            name, arguments = (args[0], ()) if op == "symbol" else (args[0].args[0], args[1:])
            return self._named(name, [self(each, bound, depth) for each in arguments], bound, depth)
        if op == "function":
            own = {name: sp.Symbol(f"{name}#{depth}", real=self.real) for name in args[0]}
            return sp.Lambda(tuple(own.values()), self(args[1], bound | own, depth + 1))
        if op == "transpose" and self._is_symmetric(args[0]):
            return self(args[0], bound, depth)
        if self.deep and op == "cases":
            pairs = [(self(value, bound, depth), self._truth(test, bound, depth)) for test, value in args[0]]
            return sp.Piecewise(*pairs)
        if self.deep and op == "entry" and args[0].op == "symbol" and args[1].op == "number":
            name = args[0].args[0]
            if (member := self._variable(name, f"{name}{args[1].args[0]}")) is not None:
                return member
        values = [self(arg, bound, depth) for arg in args]
        if op in ("big O", "little o"):
            return sp.Function("remainder")(sp.Symbol(op), values[0].as_coeff_Mul()[1])
        inverse = op == "power" and values[1].is_negative and self.problem.ops & {"arrays", "stack", "list"}
        if op in MEANINGS and not inverse and (len(values) > 1 or op not in ("maximum", "minimum")):
            return MEANINGS[op](*values)
        if self.deep and (worked := self._worked(tree, values, bound, depth)) is not None:
            return worked
        return self._unknown(op, values)

    def _unknown(self, op: str, values: list[Any]) -> Any:
        """A relation keeps only the direction of its gap, and an even operator only the size of its operand."""
        values = [sp.Function("function")(*v.variables, v.expr) if isinstance(v, sp.Lambda) else v for v in values]
        if op == "relation":
            values = [values[0], sp.expand(values[1] - values[2]).as_content_primitive()[1]]
        if op in ("norm", "frobenius", "variance") and values[0].could_extract_minus_sign():
            values[0] = -values[0]
        signed = op in NEVER_NEGATIVE or (op in ("expectation", "entry") and values[0].is_nonnegative)
        if op == "over" and values[1].args[-1].is_nonnegative:
            signed = True
        return sp.Function(op, real=self.real, nonnegative=signed or None)(*values)

    def _worked(self, tree: Node, values: list[Any], bound: dict[str, Any], depth: int) -> Any:
        op, args = tree
        if op in AVERAGES and args[-1] is None and all(map(self._is_explicit, values[:-1])):
            return AVERAGES[op](*values[:-1])
        if op == "probability" and args[1] is None and args[0].op == "relation":
            event = self._truth(args[0], bound, depth)
            in_numbers = event.free_symbols <= set(stats.random_symbols(event))  # SymPy errs with a symbolic bound
            return stats.P(event) if in_numbers and self._is_explicit(event) else None
        if op == "norm" and values[0].func.__name__ == "list" and all(x.is_number for x in values[0].args):
            return sp.Matrix(values[0].args).norm(values[1])
        if op == "integral":
            return sp.Integral(values[0].expr, (*values[0].variables, *values[1:]))
        if op == "limit" and not values[0].atoms(AppliedUndef):
            return sp.limit(values[0].expr, values[0].variables[0], values[1], "-" if args[2] < 0 else "+")
        if op == "over" and args[0] in ("plus", "times") and args[2] and args[2].op == "integers" and not args[3]:
            low, high, step = values[2].args
            fold = sp.Sum if args[0] == "plus" else sp.Product
            whole = fold(values[1].expr, (*values[1].variables, low, high))
            return whole.doit() if step == 1 and (high - low).is_Integer else None
        return None

    def _variable(self, name: str, label: str) -> Any:
        """A number with a named law, as a random variable of SymPy's."""
        declaration = self.problem.declarations.get(name)
        if declaration is None or bool(declaration.span) == (name == label) or r"\mathbf" in name:
            return None
        if declaration.law and declaration.law.args[0] in LAWS:
            kind, *trees = declaration.law.args
            parameters = [self(tree) for tree in trees]
            return LAWS[kind](label, *parameters) if all(map(self._is_explicit, parameters)) else None
        if "uniform" in declaration.words and declaration.domain.op == "finite":
            return stats.DiscreteUniform(label, [self(member) for member in declaration.domain.args])
        return None

    def _is_explicit(self, value: Any) -> bool:
        """Whether SymPy knows all that is random in it."""
        plain = value.xreplace(dict.fromkeys(stats.random_symbols(value), sp.Dummy()))
        named = (self.problem.declarations.get(each.name) for each in plain.free_symbols)
        return not plain.atoms(AppliedUndef) and not any(each and each.random for each in named)

    def _truth(self, test: Node | None, bound: dict[str, Any], depth: int) -> Any:
        if test and test.op in ("all", "any"):
            return (sp.And if test.op == "all" else sp.Or)(*(self._truth(part, bound, depth) for part in test.args))
        if test and test.op == "relation" and test.args[0] in RELATIONS:
            return RELATIONS[test.args[0]](*(self(side, bound, depth) for side in test.args[1:]))
        return sp.Eq(self(test, bound, depth), 1) if test else sp.true

    def _is_symmetric(self, tree: Node) -> bool:
        declaration = self.problem.declarations.get(tree.args[0]) if tree.op == "symbol" else None
        words = declaration.words if declaration else ()
        return any(word in ("symmetric", "correlation") or "definite" in word for word in words)

    def _named(self, name: str, arguments: list[Any], bound: dict[str, Any], depth: int) -> Any:
        if name in bound:
            return bound[name](*arguments) if arguments else bound[name]
        definition = self.problem.definitions.get(name)
        if definition and self.deep and depth < MOST_DEPTH:
            for clause in definition.clauses:
                pairs = list(zip(clause.patterns, arguments, strict=False))
                known = all(each.is_Integer for each in arguments[:1]) or len(definition.clauses) == 1
                if known and len(clause.patterns) == len(arguments) and all(own or at == x for (own, at), x in pairs):
                    own = {own: x - sp.sympify(str(at or 0)) for (own, at), x in pairs if own}
                    return self(clause.body, bound | own, depth + 1)
        arguments = [*arguments, *(bound[each] for each in sorted(bound) if definition and each in definition.reach)]
        if arguments:
            return sp.Function(name, real=self.real)(*arguments)
        if self.deep and (variable := self._variable(name, name)) is not None:
            return variable
        least, closed = self._least(name)
        if least.is_finite and least.is_number:
            return least + sp.Symbol(name, **{"nonnegative" if closed else "positive": True})
        return sp.Symbol(name, real=self.real)

    def _least(self, name: str) -> tuple[Any, bool]:
        """A bound below a declared number, or below each entry of an array, and whether it can be reached."""
        declaration = self.problem.declarations.get(name)
        if declaration is None or declaration.law:
            return -sp.oo, False
        op, args = declaration.domain.args[0] if declaration.domain.op == "arrays" else declaration.domain
        if op in ("interval", "integers") and self(args[0]).is_nonnegative:
            least = self(args[0])
            return least if least.is_number and declaration.domain.op == op else sp.S.Zero, op == "integers" or args[2]
        if node("relation", ">", symbol(name), ZERO) in self.problem.conditions:
            return sp.S.Zero, False
        signed = {"positive", "non-negative", "stochastic"}.intersection(declaration.words)
        return sp.S.Zero if signed else -sp.oo, True

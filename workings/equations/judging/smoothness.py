"""An identity between smooth functions that holds at typical values holds at the special ones, which need no trial."""

from ..core.nodes import TWO, Apply, Call, Lambda, Literal, Node, Symbol
from ..core.problem import Problem
from ..notation.arithmetic import DIVIDE, EXP, POWER
from ..notation.arrays import DET, ENTRY, SIZED, Altered, Standard
from ..notation.brackets import NORM
from ..notation.derivatives import DERIVATIVE, PRIME
from ..notation.matrices import Mean
from ..notation.sets import FINITE, INTEGERS, entry_set
from ..notation.sums import Over
from ..probability.queries import Query
from ..sampling.conditions import equations_in

SMOOTH_OPERATORS = (ENTRY, SIZED, INTEGERS, EXP, DET, DERIVATIVE, PRIME)  # besides those that only add and multiply
ANALYTIC = {"pi", "e", "i", "sin", "cos", "sinh", "cosh", "tanh", "erf", "Φ", "φ", "sigmoid", "softplus"}
SMOOTH_NODES = (Literal, Symbol, Lambda, Call, Over, Standard, Altered, Mean)


def _is_smooth(tree: Node, counts: set[str]) -> bool:
    """True of x² / n and of ‖x‖², but not of 1 / x, |x| or rank(A)."""
    parts = tree.children
    if DIVIDE.of(tree):
        smooth = parts[1].symbols <= counts
    elif POWER.of(tree):
        smooth = isinstance(parts[1], Literal) and isinstance(parts[1].value, int)
        parts = NORM.of(parts[0]) if NORM.of(parts[0])[1:] == parts[1:] == (TWO,) else parts
    elif isinstance(tree, Apply):
        own = tree.operator
        smooth = own in SMOOTH_OPERATORS or own.name in ANALYTIC or (own.polynomial and not own.piecewise)
    elif isinstance(tree, Query):
        smooth = tree.statistic in ("expectation", "covariance") and not tree.given
    else:
        smooth = isinstance(tree, SMOOTH_NODES)
    return smooth and all(_is_smooth(part, counts) for part in parts)


def never_special(problem: Problem) -> set[str]:
    """The symbols that vary continuously, if no value of theirs can be a special case of an equation."""
    rough = any(each.distribution or "continuous" in each.words for each in problem.variables.values())
    if rough or not problem.variables or equations_in(problem.conditions):
        return set()
    domains = {name: entry_set(each.domain) for name, each in problem.variables.items()}
    counts = {name for name, domain in domains.items() if INTEGERS.of(domain) or FINITE.of(domain)}
    trees = [*problem.trees, *(case.body for binding in problem.bindings.values() for case in binding.cases)]
    return domains.keys() - counts if all(_is_smooth(tree, counts & problem.sizes) for tree in trees) else set()

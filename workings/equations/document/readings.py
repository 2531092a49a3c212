"""Notation that books read in two ways. A claim that holds only in the other way is refused, and not called false."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from ..core.nodes import Lambda, Node
from ..core.problem import Problem
from ..notation.arithmetic import PLUS, POWER
from ..notation.limits import Limit
from ..notation.optima import Optimum
from ..notation.scripts import TransposeOrPower
from ..notation.sums import Over
from ..numerics.refusals import Refusal, Unreadable
from ..probability.queries import Query
from .claims import Claim


def _power_of_a_matrix(tree: Node) -> Node | None:
    return POWER(tree.base, tree.exponent) if isinstance(tree, TransposeOrPower) else None


def _power_in_a_mean(tree: Node) -> Node | None:
    mean, exponent = POWER.of(tree) or (None, tree)
    if isinstance(mean, Query) and mean.in_round_brackets and PLUS.of(mean.bodies[0]):
        return replace(mean, bodies=(POWER(mean.bodies[0], exponent),))
    return None


def _over_all_terms(tree: Node) -> Node | None:
    """min_x (f(x) + g(x)) for min_x f(x) + g(x)."""
    later: list[Node] = []
    while PLUS.of(tree):
        tree, later = tree.children[0], [tree.children[1], *later]
    if not isinstance(tree, Optimum | Limit):
        return None
    own = tree.all(Lambda)[0]
    wider = replace(own, body=reduce(PLUS, later, own.body))
    reaches = any(term.symbols.intersection(own.names) for term in later)
    return tree.rewritten(lambda part: wider if part is own else None) if reaches else None


def _over_both_indices(tree: Node) -> Node | None:
    """A sum over all pairs i < j, where j is declared and so was held fixed."""
    if not (isinstance(tree, Over) and tree.test and tree.term.names == ("i",)):
        return None
    return Over(tree.kind, Lambda(("j",), tree), tree.among) if tree.test.symbols == {"i", "j"} else None


OTHER_READINGS = {
    _over_both_indices: "j is declared, so this sum is over i alone; for all pairs, write 1 \\leq i < j \\leq n",
    _power_of_a_matrix: "A^T is read as a transpose; for a power, give the exponent another letter",
    _power_in_a_mean: "the power in E(a - b)^2 is read as outside the mean; for one inside, write E[(a - b)^2]",
    _over_all_terms: "an optimum or a limit is read as ending at the next plus or minus; add brackets",
}


def _reread(problem: Problem, reading: Callable[[Node], Node | None]) -> Problem:
    bindings = {
        name: replace(binding, cases=[replace(case, body=case.body.rewritten(reading)) for case in binding.cases])
        for name, binding in problem.bindings.items()
    }
    return problem.changed(tuple(tree.rewritten(reading) for tree in problem.trees), bindings)


def require_one_reading(claim: Claim, seed: int) -> None:
    """For a claim that was refuted as it is usually read."""
    for reading, advice in OTHER_READINGS.items():
        if any(map(reading, claim.problem.parts)):
            try:
                claim.judge(_reread(claim.problem, reading), seed)
            except Refusal:
                continue
            raise Unreadable(advice)

"""Notation that books read in two ways. A claim that holds only in the other way is refused, and not called false."""

from dataclasses import replace

from ..core.nodes import Node
from ..core.problem import Problem
from ..notation.arithmetic import PLUS, POWER
from ..notation.scripts import TransposeOrPower
from ..numerics.refusals import Refusal, Unreadable
from ..probability.queries import Query
from .claims import Claim

POWER_OF_A_MEAN = "the power in E(a - b)^2 is read as outside the mean; for one inside, write E[(a - b)^2]"
POWER_OF_A_MATRIX = "A^T is read as a transpose; for a power, give the exponent another letter"


def _other_reading(tree: Node) -> Node | None:
    if isinstance(tree, TransposeOrPower):
        return POWER(tree.base, tree.exponent)
    mean, exponent = POWER.of(tree) or (tree, tree)
    if isinstance(mean, Query) and mean is not tree and mean.in_round_brackets and PLUS.of(mean.bodies[0]):
        return replace(mean, bodies=(POWER(mean.bodies[0], exponent),))
    return None


def _reread(problem: Problem) -> Problem:
    bindings = {
        name: replace(binding, cases=[replace(c, body=c.body.rewritten(_other_reading)) for c in binding.cases])
        for name, binding in problem.bindings.items()
    }
    return problem.changed(tuple(tree.rewritten(_other_reading) for tree in problem.trees), bindings)


def require_one_reading(claim: Claim, seed: int) -> None:
    """For a claim that was refuted as it is usually read."""
    if (other := next(filter(None, map(_other_reading, claim.problem.parts)), None)) is None:
        return
    try:
        claim.judge(_reread(claim.problem), seed)
    except Refusal:
        return
    raise Unreadable(POWER_OF_A_MEAN if isinstance(other, Query) else POWER_OF_A_MATRIX)

"""Probabilities and moments. The machinery is imported only when a claim needs it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gmpy2 import mpq

from workings.equations.evaluate import FORMS, OPERATORS, Env

if TYPE_CHECKING:
    from workings.equations.problem import Declaration, Problem

# The indices of the points at which a random space has a single outcome, or values of these sizes.
CERTAINTY = 6
EXTREME_SCALES = {7: 10**4, 8: -(10**4), 9: mpq(1, 10**4)}


def is_extreme(problem: Problem, index: int) -> bool:
    special = index == CERTAINTY or index in EXTREME_SCALES
    return special and any(declaration.lawless for declaration in problem.declarations.values())


def _late(module: str, name: str) -> Callable[..., Any]:
    return lambda *arguments: getattr(import_module(f"{__name__}.{module}"), name)(*arguments)


def draw(env: Env, declaration: Declaration) -> Any:
    """The variable's value in the one outcome that this point stands for."""
    from workings.equations.probability.model import Model

    return Model.of(env).drawn(declaration.name)


for _op in ("probability", "expectation", "variance", "covariance", "correlation"):
    FORMS[_op] = partial(_late("queries", "answer"), _op)
FORMS.update({"demand": _late("demands", "is_met"), "drawn from": _late("queries", "drawn_from")})
FORMS.update(density=_late("queries", "density"), support=_late("queries", "support"))
OPERATORS.update({"ranked": _late("shortcuts", "order_statistic"), "by definition": lambda _, value: value})

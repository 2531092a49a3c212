"""Probabilities and moments. The machinery is imported only when a claim needs it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from workings.equations.evaluate import FORMS, OPERATORS, Env

if TYPE_CHECKING:
    from workings.equations.problem import Declaration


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

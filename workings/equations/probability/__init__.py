"""Probabilities and moments. The machinery is imported only when a claim has a random variable."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from workings.equations.evaluate import FORMS, Env

if TYPE_CHECKING:
    from workings.equations.problem import Declaration


def _answer(op: str, env: Env, *trees: Any) -> Any:
    from workings.equations.probability.queries import answer

    return answer(op, env, *trees)


def _is_met(env: Env, condition: Any) -> bool:
    from workings.equations.probability.demands import is_met

    return is_met(env, condition)


def draw(env: Env, declaration: Declaration) -> Any:
    """The variable's value in the one outcome that this point stands for."""
    from workings.equations.probability.model import Model

    return Model.of(env).drawn(declaration.name)


FORMS.update(
    {op: partial(_answer, op) for op in ("probability", "expectation", "variance", "covariance", "correlation")}
)
FORMS["demand"] = _is_met

"""Derivatives, integrals and limits."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gmpy2 import mpfr

from workings.equations.errors import Singular, TooLarge, Undefined
from workings.equations.evaluate import Env, form, operator
from workings.equations.numerics.differences import derivative
from workings.equations.numerics.limits import limit
from workings.equations.numerics.matrix import Elastic, each, entries_of
from workings.equations.numerics.numbers import INF, close, real, whole
from workings.equations.numerics.quadrature import integrate
from workings.equations.sampling.smooth import Smooth
from workings.equations.tree import Node

Function = Callable[..., Any]
ORIGIN = "#origin"  # bound while indefinite integrals are compared: the place that they are taken from

operator("integral")(integrate)
operator("packed")(lambda function: lambda point: function(*entries_of(point)))


@operator("derivative")
def _derivative(function: Function, position: int, order: Any) -> Function:
    def at(*arguments: Any) -> Any:
        if isinstance(function, Smooth) and len(arguments) == 1 == len(entries_of(arguments[0])):
            return function(*arguments, order=whole(order))
        before, place, after = arguments[:position], arguments[position], arguments[position + 1 :]
        place = place.settled() if isinstance(place, Elastic) else place
        return derivative(lambda value: function(*before, value, *after), place, whole(order))

    return at


@operator("prime")
def _prime(function: Function, order: Any) -> Function:
    """On an array, f' acts on each entry."""
    slope = _derivative(function, 0, order)
    return lambda first, *others: each(lambda entry: slope(entry, *others), first)


@form("antiderivative")
def _antiderivative(env: Env, integrand: Node, variable: Node) -> Any:
    """It is only evaluated next to the origin, where the midpoint rule is exact enough."""
    if ORIGIN not in env.bound:
        raise Undefined("an indefinite integral can only be a part of an equation")
    origin, place = env.bound[ORIGIN], env.value(variable)
    return env.value(integrand)((origin + place) / 2) * (place - origin)


@operator("limit")
def _limit(function: Function, target: Any, side: int, counts: bool, domain: Any) -> Any:
    if abs(real(target)) == INF:
        scale = (1 if counts else mpfr("1.0471")) * (1 if target > 0 else -1)
        return limit(lambda n: function(n * scale))
    sides = [side] if side else [1, -1]
    if len(sides) == 2:  # at the edge of its domain, a function has one side
        near = [(sign, target + sign * mpfr(2) ** -30) for sign in sides]
        inner = [sign for sign, place in near if _is_defined(function, place)]
        declared = [sign for sign, place in near if domain is None or domain.contains(place)]
        sides = [sign for sign in inner if sign in declared] or inner or sides
    values = [limit(lambda n, sign=sign: function(target + sign / mpfr(n))) for sign in sides]  # type: ignore[misc]
    if not close(values[0], values[-1]):
        raise Undefined("the limits from the two sides differ")
    return values[0]


def _is_defined(function: Function, place: Any) -> bool:
    try:
        with suppress(TooLarge):
            function(place)
    except Undefined:
        return False
    return True


@operator("between")
def _between(function: Function, low: Any, high: Any) -> Any:
    def at(end: Any, side: int) -> Any:
        try:
            return function(end) if abs(end) < INF else _limit(function, end, side, False, None)
        except Singular:
            return _limit(function, end, side, False, None)

    inwards = 1 if real(low) < real(high) else -1
    return at(high, -inwards) - at(low, inwards)

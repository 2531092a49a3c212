"""The special values of variables with no distribution named: constants, ties, and events that never happen."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import combinations, product

from ..core.env import Collapse
from ..core.names import printed
from ..core.problem import Variable
from ..core.sets import Empty
from ..notation.sets import ARRAYS
from .conditions import is_allowed
from .point import Point

EVEN = Collapse("equally likely outcomes", "", None)  # these make the variables independent
CERTAIN = Collapse("a single outcome", "", None)
COIN = Collapse("each variable 1 or -1 with equal chances", "", None)
MOST_BASES = 6


def _collapses(variables: list[Variable]) -> Iterator[Collapse]:
    for each in variables:
        name = printed(each.name)
        if each.is_event:
            yield from (Collapse(f"P({name}) = {chance}", each.name, chance) for chance in (0, 1))
        else:
            yield from (Collapse(f"a constant {name}", each.name, level) for level in (None, 0))
        if each.span or ARRAYS.of(each.domain):
            yield Collapse(f"equal members of {name}", each.name, 0, 1, each.name)
    yield from [EVEN, CERTAIN, COIN] if variables else []
    for first, second in combinations(variables, 2):
        one, other = printed(first.name), printed(second.name)
        if first.is_event == second.is_event:
            yield Collapse(f"{other} = {one}", second.name, 0, 1, first.name)
            opposite = f"{one}^c" if first.is_event else f"-{one}"
            yield Collapse(f"{other} = {opposite}", second.name, int(first.is_event), -1, first.name)


def collapsed_points(bases: list[Point], fixed: Collection[str]) -> Iterator[Point]:
    variables = [each for each in bases[0].problem.variables.values() if each.generic and each.name not in fixed]
    for base, collapse in product(bases[:MOST_BASES], _collapses(variables)):
        moved = base.moved({})
        moved.collapse, moved.special = collapse, True
        with suppress(Empty):
            for name in base.problem.sampled_random:
                moved.value(name)
            if is_allowed(moved):
                yield moved

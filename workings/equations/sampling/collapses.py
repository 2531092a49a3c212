"""The special values of variables with no distribution named: constants, ties, and events that never happen."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import combinations

from ..core.env import Collapse
from ..core.names import printed
from ..core.problem import Variable
from ..core.sets import Empty
from ..notation.sets import ARRAYS
from .conditions import is_allowed
from .point import Point


def _collapses(variables: list[Variable]) -> Iterator[Collapse]:
    for each in variables:
        name = printed(each.name)
        if each.is_event:
            yield from (Collapse(f"P({name}) = {chance}", each.name, chance) for chance in (0, 1))
        else:
            yield from (Collapse(f"a constant {name}", each.name, level) for level in (None, 0))
        if each.span or ARRAYS.of(each.domain):
            yield Collapse(f"two equal members of {name}", each.name, 0, 1, each.name)
    for first, second in combinations(variables, 2):
        one, other = printed(first.name), printed(second.name)
        if first.is_event == second.is_event:
            yield Collapse(f"{other} = {one}", second.name, 0, 1, first.name)
            opposite = f"{one}^c" if first.is_event else f"-{one}"
            yield Collapse(f"{other} = {opposite}", second.name, int(first.is_event), -1, first.name)


def collapsed_points(bases: list[Point], fixed: Collection[str]) -> Iterator[Point]:
    base, variables = bases[0], bases[0].problem.variables.values()
    for collapse in _collapses([each for each in variables if each.generic and each.name not in fixed]):
        moved = base.moved({})
        moved.collapse, moved.special = collapse, True
        with suppress(Empty):
            for name in base.problem.sampled_random:
                moved.value(name)
            if is_allowed(moved):
                yield moved

"""Values that hold several others, and indices that run as far as an array goes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from typing import Self

from ..numerics.matrix import Array, Numeric, Operand
from ..numerics.meter import Result
from ..numerics.refusals import OutOfRange, Undefined

MOST_INDICES = 400


class Listed(tuple[Array, ...]):
    """The members of a list such as x_0, ..., x_n."""

    first: int

    def __new__(cls, first: int, members: "Iterable[Operand | Listed]") -> Self:
        listed = super().__new__(cls, members)  # type: ignore[arg-type]  # as with the entries of a matrix
        listed.first = first
        return listed


class Run(list[Array]):
    """The values that dots stand for."""


class Row(list[Numeric]):
    """The cells of one row of a printed matrix."""


def spread(items: Iterable[Result | Run]) -> list[Result | Array]:
    """The items, with the values of each run in its place."""
    return [value for item in items for value in (item if isinstance(item, Run) else [item])]


def over_members(term: Callable[[int], Result]) -> Iterator[tuple[int, Result]]:
    """As `over_entries`, but from 0 if the lists in the term start there."""
    with suppress(Undefined):
        yield 0, term(0)
    yield from over_entries(term)


def over_entries(term: Callable[[int], Result]) -> Iterator[tuple[int, Result]]:
    """The index and the term for 1, 2, ..., as far as the arrays in the term have entries."""
    for index in count(1):
        if index > MOST_INDICES:
            raise Undefined("nothing bounds an index; write its range")
        try:
            yield index, term(index)
        except OutOfRange:
            if index == 1:
                raise
            return

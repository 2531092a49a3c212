"""Some of a point's symbols as one list of real numbers, so that a search can move them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from gmpy2 import mpc

from workings.equations.numerics.matrix import Matrix, entries_of
from workings.equations.operators.arrays import Listed
from workings.equations.sampling import words
from workings.equations.sampling.domains import Arrays, Complexes, Interval, Subset, Union

if TYPE_CHECKING:
    from workings.equations.sampling.points import Point


def entry_domain(domain: Any) -> Any:
    while isinstance(domain, Arrays | Subset):
        domain = domain.entry if isinstance(domain, Arrays) else domain.among
    return domain


def flatten(value: Any) -> list[Any]:
    return [
        part for entry in entries_of(value) for part in ((entry.real, entry.imag) if type(entry) is mpc else [entry])
    ]


def _refill(value: Any, numbers: Iterator[Any]) -> Any:
    if isinstance(value, Listed):
        return Listed(value.first, [_refill(member, numbers) for member in value])
    if isinstance(value, Matrix):
        return value.map(lambda entry: _refill(entry, numbers))
    return mpc(next(numbers), next(numbers)) if type(value) is mpc else next(numbers)


class Coordinates:
    def __init__(self, point: Point, names: Iterable[str]) -> None:
        """Takes those of the names that can vary continuously."""
        self.point = point
        self.names = [name for name in names if self._can_move(name)]
        self.start = [number for name in self.names for number in flatten(point.value(name))]

    def _can_move(self, name: str) -> bool:
        declaration = self.point.problem.declarations[name]
        if declaration.law or not words.RIGID.keys().isdisjoint(declaration.words):
            return False
        return isinstance(entry_domain(self.point.domain(name)), Interval | Complexes | Union)

    def at(self, numbers: list[Any]) -> Point:
        rest, declarations = iter(numbers), self.point.problem.declarations
        values = {name: _refill(self.point.value(name), rest) for name in self.names}
        shaped = {
            name: value if isinstance(value, Listed) else words.keep_shape(value, declarations[name].words)
            for name, value in values.items()
        }
        return self.point.moved(shaped)

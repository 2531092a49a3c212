"""Some of a point's symbols as one list of real numbers, so that a search can move them."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from gmpy2 import mpc

from ..core.lists import Listed
from ..core.sets import Arrays, Complexes, Domain, Interval, Subset, Union
from ..numerics.matrix import Array, Matrix, Numeric
from ..numerics.meter import Real, Result
from ..numerics.shapes import entries_of
from .point import Point
from .words import WORDS, keep_shape


def entry_domain(domain: Domain) -> Domain:
    while isinstance(domain, Arrays | Subset):
        domain = domain.entry if isinstance(domain, Arrays) else domain.among
    return domain


def flatten(value: Numeric | Listed) -> list[Real]:
    return [part for x in entries_of(value) for part in ((x.real, x.imag) if type(x) is mpc else [x])]


def _refill(value: Result, numbers: Iterator[Real]) -> Result | Array:
    if isinstance(value, Listed):
        return Listed(value.first, [_refill(member, numbers) for member in value])  # type: ignore[return-value]
    if isinstance(value, Matrix):
        return value.map(lambda entry: _refill(entry, numbers))
    return mpc(next(numbers), next(numbers)) if isinstance(value, mpc) else next(numbers)


class Coordinates:
    def __init__(self, point: Point, names: Iterable[str]) -> None:
        """Takes those of the names that can vary continuously."""
        self.point = point
        self.names = [name for name in names if self._can_move(name)]
        runs = [flatten(point.numbers(name)) for name in self.names]
        self.start = [number for run in runs for number in run]
        self.firsts = [0, *accumulate(map(len, runs))][:-1]  # where the numbers of each name begin

    def _can_move(self, name: str) -> bool:
        variable = self.point.problem.variables[name]
        if variable.distribution or any(WORDS[word].region == "rigid" for word in variable.words):
            return False
        return isinstance(entry_domain(self.point.domain(name)), Interval | Complexes | Union)

    def at(self, numbers: list[Real]) -> Point:
        rest, variables = iter(numbers), self.point.problem.variables
        values = {name: _refill(self.point.numbers(name), rest) for name in self.names}
        return self.point.moved(
            {n: x if isinstance(x, Listed) else keep_shape(x, variables[n].words) for n, x in values.items()}
        )

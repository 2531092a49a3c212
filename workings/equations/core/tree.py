"""Walking and rewriting, for syntax trees and expression trees alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar, cast

Part = TypeVar("Part")
Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Tree(Generic[Part]):
    """Its children are the trees among its fields, and inside those that are tuples."""

    def _fields(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in cast(tuple[str, ...], self.__match_args__)])

    @cached_property
    def children(self) -> tuple[Part, ...]:
        return cast(tuple[Part, ...], tuple(_trees_in(self._fields())))

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        """Itself and all that is below it, in reading order."""
        below = cast(tuple[Tree[Part], ...], self.children)
        return (cast(Part, self), *[part for child in below for part in child.parts])

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [part for part in self.parts if isinstance(part, kind)]

    def rewritten(self, change: Callable[[Part], Part | None]) -> Part:
        """A copy in which each outermost part that `change` answers for is replaced, in reading order."""

        def copied(field: object) -> object:
            if isinstance(field, Tree):
                return field.rewritten(change)
            return getattr(field, "_make", tuple)(map(copied, field)) if isinstance(field, tuple) else field

        return change(cast(Part, self)) or cast(Part, type(self)(*map(copied, self._fields())))


def _trees_in(fields: tuple[object, ...]) -> Iterator[object]:
    for field in fields:
        if isinstance(field, Tree):
            yield field
        elif isinstance(field, tuple):
            yield from _trees_in(field)

"""Walking and rewriting, for syntax trees and expression trees alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar, cast, dataclass_transform

Part = TypeVar("Part")
Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Tree(Generic[Part]):
    """Each subclass is a frozen dataclass. A tree's children are the trees in its fields, or in tuples there."""

    __match_args__: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)

    def _fields(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])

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

        def copied(held: object) -> object:
            if isinstance(held, Tree):
                return held.rewritten(change)
            return getattr(held, "_make", tuple)(map(copied, held)) if isinstance(held, tuple) else held

        return change(cast(Part, self)) or cast(Part, type(self)(*map(copied, self._fields())))


def _trees_in(fields: tuple[object, ...]) -> Iterator[object]:
    for held in fields:
        if isinstance(held, Tree):
            yield held
        elif isinstance(held, tuple):
            yield from _trees_in(held)

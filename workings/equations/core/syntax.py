"""The shape of a formula as printed, before any name has a meaning."""

from dataclasses import field
from typing import NamedTuple

from .tree import Tree


class Syntax(Tree["Syntax"]):
    pass


class Name(Syntax):
    text: str
    spaced: bool = field(default=False, compare=False)  # a visible space stands before it


class Digits(Syntax):
    text: str


class Dots(Syntax):
    pass


class Group(Syntax):
    """Braces that do not print."""

    content: Syntax


class Bracket(Syntax):
    opening: str
    content: Syntax
    closing: str


class Command(Syntax):
    name: str
    arguments: tuple[Syntax, ...]


class Script(NamedTuple):
    """Such as ("^", 2), or ("!", None)."""

    kind: str
    atom: Syntax | None = None


Scripts = tuple[Script, ...]


class Factor(Syntax):
    atom: Syntax
    scripts: Scripts = ()

    def script(self, kind: str) -> Syntax | None:
        return next((atom for own, atom in self.scripts if own == kind), None)

    def without(self, kinds: str) -> "Factor":
        """x_i^2 without "^" is x_i."""
        return Factor(self.atom, tuple(script for script in self.scripts if script.kind not in kinds))


Item = Factor | str  # a factor, or a sign such as \cdot between two


class Term(Syntax):
    items: tuple[Item, ...]


class Terms(Syntax):
    signs: tuple[str, ...]  # the one before each term; the first may be ""
    terms: tuple[Syntax, ...]


class Chain(Syntax):
    sides: tuple[Syntax, ...]
    relations: tuple[str, ...]


class Sequence(Syntax):
    items: tuple[Syntax | str, ...]  # with the commas and other separators between them


EMPTY = Sequence(())

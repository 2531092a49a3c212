"""Each notation is one entry: its spellings, the scripts and shapes that it takes, how it is read, and an example."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple, Self

from ..numerics.refusals import Unreadable
from .names import Reference, resolve, stem
from .nodes import Node, Operator
from .parts import inside, spell
from .scope import Scope
from .syntax import Bracket, Command, Digits, Factor, Item, Scripts, Syntax

ANY_NAME, DIGITS = "any name", "digits"


class Reader(ABC):
    """Gives syntax its meaning, by the declarations in force: they settle `f(x)` against `p(1-p)`."""

    def __init__(self, scope: Scope, local: Iterable[str] = (), functions: Iterable[str] = ()) -> None:
        self.scope = scope
        self.local = frozenset(local)  # the names bound around the part being read
        self.functions = frozenset(functions)  # those of them that are functions

    def within(self, *names: str, functions: Iterable[str] = ()) -> Self:
        return type(self)(self.scope, self.local.union(names), self.functions.difference(names).union(functions))

    def knows(self, name: str) -> bool:
        return name in self.local or name in self.scope

    @abstractmethod
    def read(self, syntax: Syntax) -> Node: ...

    @abstractmethod
    def product(self, items: list[Item]) -> Node:
        """Takes all the items off the list."""

    @abstractmethod
    def unit(self, items: list[Item]) -> Node:
        """Takes the first factor off the list, with as many of the others as belong to it."""

    @abstractmethod
    def scripted(self, tree: Node, scripts: Scripts) -> Node: ...

    @abstractmethod
    def index(self, syntax: Syntax) -> Node:
        """A subscript, in which i is never imaginary and a colon is a range."""


class Phrase:
    """A factor and the `rest` of its term. An entry takes what belongs to it off the rest."""

    def __init__(self, reader: Reader, head: Factor, rest: list[Item]) -> None:
        self.reader, self.head, self.rest = reader, head, rest
        self.name, self.below, self.above = stem(head.atom) or "", head.script("_"), head.script("^")

    @cached_property
    def reference(self) -> Reference | None:
        return resolve(self.reader.scope, self.reader.local, self.name, self.head.scripts) if self.name else None

    def bracket(self, *openings: str) -> Syntax | None:
        """What the next factor holds, if it is such a bracket."""
        following = self.rest[0] if self.rest else None
        return inside(following.atom, *openings) if isinstance(following, Factor) else None

    def closing_scripts(self) -> Scripts:
        """Takes that bracket off the rest, and gives the scripts after it."""
        return following.scripts if isinstance(following := self.rest.pop(0), Factor) else ()

    def finished(self, tree: Node, used: str = "", after: Scripts = ()) -> Node:
        """The tree under the head's scripts, except the kinds already `used`, and then under those `after`."""
        return self.reader.scripted(tree, (*self.head.without(used).scripts, *after))


class Rank(IntEnum):
    """The page's own names hide the built-in ones, except in shapes that cannot be mistaken, such as P(X > 1)."""

    UNMISTAKABLE, OWN, BUILT_IN, UNDECLARED = range(4)


class Usage(NamedTuple):
    """A row of the manual. The example is a true claim, under the usual declarations and any that are `given`."""

    section: str
    written: str
    meaning: str
    example: str
    given: str = ""


Read = Callable[[Phrase], Node]


@dataclass(frozen=True)
class Entry:
    usage: Usage
    read: Read
    when: Callable[[Phrase], object]
    scripts: str | None  # the kinds that its head may carry, or None for all
    rank: Rank


USAGES: list[Usage] = []
ENTRIES: dict[str, list[Entry]] = defaultdict(list)  # by spelling
INFIXES: dict[str, Operator] = {}


def entry(
    spellings: str,
    usage: Usage,
    when: Callable[[Phrase], object] = bool,
    scripts: str | None = None,
    rank: Rank = Rank.BUILT_IN,
) -> Callable[[Read], Read]:
    """Registers a reading for the phrases that start with one of the spellings and have the shape `when`."""

    def register(read: Read) -> Read:
        USAGES.extend([usage] if usage not in USAGES else [])
        for spelling in [spellings] if spellings == ANY_NAME else spellings.split():
            ENTRIES[spelling].append(Entry(usage, read, when, scripts, rank))
        return read

    return register


def infix(spellings: str, operator: Operator, usage: Usage) -> None:
    USAGES.append(usage)
    INFIXES.update(dict.fromkeys(spellings.split(), operator))


def claimant(phrase: Phrase) -> Entry:
    """The one entry that reads the phrase. None, or two of the same rank, is a refusal."""
    atom = phrase.head.atom
    kind = atom.opening if isinstance(atom, Bracket) else atom.name if isinstance(atom, Command) else ""
    keys = [DIGITS] if isinstance(atom, Digits) else [phrase.name, ANY_NAME, kind] if phrase.name else [kind]
    candidates = [each for key in keys for each in ENTRIES.get(key or spell(atom) * (not phrase.name), ())]
    for rank in sorted({each.rank for each in candidates}):
        claims = [each for each in candidates if each.rank is rank and each.when(phrase)]
        if len(claims) > 1:
            both = " or as ".join(each.usage.written for each in claims)
            raise Unreadable(f"{spell(phrase.head)} may be read as {both}")
        for each in claims:
            if odd := each.scripts is not None and phrase.head.without(each.scripts).scripts:
                raise Unreadable(f"{spell(atom)} has no meaning with {spell(Factor(Digits(''), odd))}")
            return each
    raise Unreadable(f"{spell(phrase.head)} has no meaning here")

"""What is in force at one place on a page. It keeps the syntax, which is read anew where it is used."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..numerics.meter import Real
from .syntax import Syntax

EVENT_WORDS = frozenset({"events", "partition", "disjoint"})
BROWNIAN = "Brownian motion"
RANDOM_WORDS = frozenset({"random", "uniform", "independent", "i.i.d.", "uncorrelated", BROWNIAN, *EVENT_WORDS})


class Pattern(NamedTuple):
    """("k", 1) for an argument written k+1, and (None, 0) for a base case at 0."""

    name: str | None
    offset: Real = 0


@dataclass(frozen=True)
class Declaration:
    """A symbol that is sampled. The list x_1, ..., x_n has the name `x_`."""

    domain: Syntax | None = None  # the real numbers if there is neither this nor a distribution
    span: tuple[Syntax, Syntax] | None = None  # the first and last index of a list
    words: frozenset[str] = frozenset()
    distribution: Syntax | None = None
    group: tuple[str, ...] = ()  # the symbols that its words were said of together
    apart: tuple[str, ...] = ()  # those that it is said to be independent of
    alongside: tuple[str, ...] = ()  # all the symbols that this was said of together
    array: bool = False
    function: bool = False
    parameters: tuple[str, ...] = ()  # of a function or a single value declared with them, as V(t, S)
    measure: str | None = None  # as in "under Q"
    tables: tuple[Syntax, ...] = ()  # for a distribution p(x, z), what its brackets hold each time it is declared

    @property
    def random(self) -> bool:
        return self.distribution is not None or not RANDOM_WORDS.isdisjoint(self.words)


@dataclass(frozen=True)
class Rule:
    """One `:=`. Its patterns are the subscripts and then the arguments."""

    patterns: tuple[Pattern, ...]
    body: Syntax
    source: int | None = None  # which definition of the page it is; None for a value in a Given line
    functions: tuple[tuple[str, str], ...] = ()  # the parameters that are functions, each with its variable
    bar: int = 0  # how many arguments stand before a bar or a semicolon, if there is one
    guards: tuple[Syntax, ...] = ()  # the conditions on its arguments, outside which it has no value


@dataclass(frozen=True)
class Definition:
    """Base cases come before the general rule. The sequence x_k has the name `x_`, and x^{(k)} the name `x^`."""

    rules: tuple[Rule, ...]
    indices: int = 0
    sizes: tuple[str | None, ...] = ()  # the symbols for the height and width of the array that it replaced
    differential: bool = False  # its one rule gives dS_t, and not S_t

    @property
    def parameters(self) -> tuple[Pattern, ...]:
        return self.rules[-1].patterns[self.indices :]

    @property
    def body(self) -> Syntax:
        return self.rules[-1].body


@dataclass(frozen=True)
class Condition:
    syntax: Syntax
    names: frozenset[str]  # declaring one of these anew ends the condition
    indices: str  # the letters, as in p_i > 0, that stand for every entry
    word: str | None = None  # if it is a word said of the syntax, and not a relation
    given: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Scope:
    entries: dict[str, Declaration | Definition] = field(default_factory=dict)  # oldest first
    conditions: tuple[Condition, ...] = ()
    givens: dict[str, frozenset[int]] = field(default_factory=dict)  # the Given lines that speak of each name
    refused: frozenset[str] = frozenset()  # names whose declaration or definition has been reported as a fault

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def declaration(self, name: str | None) -> Declaration | None:
        return entry if isinstance(entry := self.entries.get(name or ""), Declaration) else None

    def definition(self, name: str | None) -> Definition | None:
        return entry if isinstance(entry := self.entries.get(name or ""), Definition) else None

    def words(self, name: str | None) -> frozenset[str]:
        return entry.words if (entry := self.declaration(name)) else frozenset()

    def is_process(self, name: str | None) -> bool:
        return BROWNIAN in self.words(name) or bool((entry := self.definition(name)) and entry.differential)

    def age(self, name: str) -> int:
        """Larger for a later entry."""
        return list(self.entries).index(name) if name in self.entries else -1

    def without(self, *names: str) -> Scope:
        conditions = tuple(condition for condition in self.conditions if condition.names.isdisjoint(names))
        entries = {name: entry for name, entry in self.entries.items() if name not in names}
        return Scope(
            entries, conditions, {name: at for name, at in self.givens.items() if name in entries}, self.refused
        )

    def having(self, name: str, entry: Declaration | Definition) -> Scope:
        """A value for a symbol leaves the conditions on it in force; a new declaration ends them."""
        rest = self.without(name, name + "^{2}")
        conditions = rest.conditions if isinstance(entry, Declaration) else self.conditions
        for other, own in rest.entries.items() if name in self else ():
            if isinstance(own, Declaration) and name in own.apart:  # that was said of the earlier symbol
                rest.entries[other] = replace(own, apart=tuple(each for each in own.apart if each != name))
        return Scope({**rest.entries, name: entry}, conditions, rest.givens, self.refused - {name, name.rstrip("_^")})

    def amended(self, name: str, entry: Declaration) -> Scope:
        return replace(self, entries={**self.entries, name: entry})

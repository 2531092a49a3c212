"""What is in force at one place on a page. Entries keep their syntax and are read anew where they are used."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from workings.equations.tree import Node

EVENT_WORDS = {"events", "partition", "disjoint"}
Pattern = tuple[str | None, Any]  # ("k", 1) for an argument written k+1; (None, 0) for a base case at 0


@dataclass(frozen=True)
class Declared:
    """A symbol that is sampled. The list x_1, ..., x_n has the name `x_`."""

    domain: Node | None = None  # the real numbers if there is neither this nor a law
    span: tuple[Node, Node] | None = None  # the first and last index of a list
    words: frozenset[str] = frozenset()
    law: Node | None = None
    group: tuple[str, ...] = ()  # the symbols that its words were said of together
    array: bool = False
    function: bool = False


@dataclass(frozen=True)
class Rule:
    """One `:=`. Its patterns are the subscripts and then the arguments."""

    patterns: tuple[Pattern, ...]
    body: Node
    source: int | None = None  # which definition of the page it is; None for a value in a Given line
    functions: tuple[tuple[str, str], ...] = ()  # the parameters that are functions, each with its variable


@dataclass(frozen=True)
class Defined:
    """Base cases come before the general rule. The sequence x_k has the name `x_`, and x^{(k)} the name `x^`."""

    rules: tuple[Rule, ...]
    indices: int = 0
    sizes: tuple[str | None, ...] = ()  # the symbols for the height and width of the array that it replaced

    @property
    def parameters(self) -> tuple[Pattern, ...]:
        return self.rules[-1].patterns[self.indices :]


@dataclass(frozen=True)
class Condition:
    syntax: Node
    names: frozenset[str]  # declaring one of these anew ends the condition
    indices: str  # the letters, as in p_i > 0, that stand for every entry


@dataclass(frozen=True)
class Scope:
    entries: dict[str, Declared | Defined] = field(default_factory=dict)  # oldest first
    conditions: tuple[Condition, ...] = ()

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def get(self, name: str) -> Declared | Defined | None:
        return self.entries.get(name)

    def age(self, name: str) -> int:
        """Larger for a later entry."""
        return list(self.entries).index(name) if name in self.entries else -1

    def without(self, name: str) -> Scope:
        return replace(self, entries={other: entry for other, entry in self.entries.items() if other != name})

    def having(self, name: str, entry: Declared | Defined) -> Scope:
        conditions = self.conditions
        if isinstance(entry, Declared):
            conditions = tuple(condition for condition in conditions if name not in condition.names)
        return Scope({**self.without(name).without(name + "^{2}").entries, name: entry}, conditions)

    def amended(self, name: str, entry: Declared) -> Scope:
        return replace(self, entries={**self.entries, name: entry})

    def assuming(self, condition: Condition) -> Scope:
        return replace(self, conditions=(*self.conditions, condition))

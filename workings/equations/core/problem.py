"""A claim together with all that it depends on, and nothing else: this is what gets evaluated and cached."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..numerics.meter import Real
from ..numerics.refusals import Unreadable
from .names import printed
from .nodes import Apply, Lambda, Literal, Node, Operator, Symbol
from .scope import BROWNIAN, EVENT_WORDS, Pattern
from .sets import Domain

MOST_LANDMARKS = 21


@dataclass(frozen=True)
class Variable:
    """A declaration, read."""

    name: str
    domain: Node
    span: tuple[Node, ...] = ()  # the first and last index of a list, or nothing
    words: tuple[str, ...] = ()
    distribution: Node | None = None
    group: tuple[str, ...] = ()
    measure: str | None = None
    outcome: Node | None = None  # if it is random: its value in the one outcome that a point stands for
    apart: tuple[str, ...] = ()
    alongside: tuple[str, ...] = ()

    @cached_property
    def random(self) -> bool:
        return self.outcome is not None

    @cached_property
    def generic(self) -> bool:
        """Random with no distribution named, so that a claim must hold for all."""
        return self.random and self.distribution is None and {"uniform", BROWNIAN}.isdisjoint(self.words)

    @property
    def is_event(self) -> bool:
        return not EVENT_WORDS.isdisjoint(self.words)

    @cached_property
    def trees(self) -> list[Node]:
        by_index = [Lambda(("i",) * bool(self.span), self.distribution)] if self.distribution else []
        return [self.domain, *self.span, *by_index]


@dataclass(frozen=True)
class Case:
    """A rule, read."""

    patterns: tuple[Pattern, ...]
    body: Node
    source: int | None = field(default=None, repr=False)


@dataclass
class Binding:
    """A definition, read."""

    name: str
    cases: list[Case]
    reach: frozenset[str] = field(default=frozenset(), repr=False)  # the names that its value depends on
    free: frozenset[str] = field(default=frozenset(), repr=False)  # those of them that no average sums over


@dataclass
class Problem:
    trees: tuple[Node, ...]
    variables: dict[str, Variable] = field(default_factory=dict)  # in the order of the page
    bindings: dict[str, Binding] = field(default_factory=dict)
    conditions: list[Node] = field(default_factory=list)
    free: set[str] = field(default_factory=set)
    givens: set[int] = field(default_factory=set)  # the page's Given lines that it stands on
    sizes: set[str] = field(default_factory=set)  # the symbols that set the size of an array, which must stay small
    notes: dict[object, object] = field(default_factory=dict)  # what is learnt at one point and kept for the next
    domains: dict[object, Domain] = field(default_factory=dict)
    names: dict[int, tuple[frozenset[str], Node]] = field(default_factory=dict)  # by id, with the tree kept alive

    def changed(self, trees: tuple[Node, ...], bindings: dict[str, Binding]) -> "Problem":
        """A copy, which has learnt nothing yet."""
        return replace(self, trees=trees, bindings=bindings, notes={}, domains={}, names={})

    @cached_property
    def key(self) -> str:
        return repr((self.trees, self.variables, sorted(self.bindings.items()), self.conditions, sorted(self.free)))

    @cached_property
    def sampled(self) -> list[str]:
        """The declared symbols that the claim's truth depends on."""
        return [name for name in self.variables if name in self.free]

    @cached_property
    def sampled_random(self) -> list[str]:
        return list(filter(self.is_random, self.sampled))

    @property
    def sources(self) -> dict[int, str]:
        """The page's definitions that it reads, with their names."""
        cases = ((case, name) for name, binding in self.bindings.items() for case in binding.cases)
        return {case.source: name for case, name in cases if case.source is not None}

    @cached_property
    def random(self) -> bool:
        return any(variable.random for variable in self.variables.values())

    @cached_property
    def generic(self) -> bool:
        return any(variable.generic for variable in self.variables.values())

    @property
    def closed(self) -> bool:
        """Whether no symbol is free. A generic variable is, unless Given lines state some of its moments."""
        stated = any(getattr(part, "kind", None) == "=" for each in self.conditions for part in each.parts)
        return self.free <= self.bindings.keys() and (stated or not self.generic)

    @property
    def missing(self) -> list[str]:
        return sorted(self.free - self.bindings.keys() - self.variables.keys())

    def require_declared(self) -> None:
        if missing := self.missing:
            names = ", ".join(map(printed, missing))
            error = Unreadable(f"nothing in force here declares {names}; add a Given line or a definition")
            if not any(tree.symbols.intersection(missing) for tree in self.trees):
                cases = (case for binding in self.bindings.values() for case in binding.cases)
                error.source = next((case.source for case in cases if missing[0] in case.body.symbols), None)
            raise error

    @cached_property
    def parts(self) -> list[Node]:
        """Every node of the claim and of all that it depends on."""
        bodies = [case.body for binding in self.bindings.values() for case in binding.cases]
        domains = [tree for variable in self.variables.values() for tree in variable.trees]
        return [part for tree in (*self.trees, *bodies, *domains, *self.conditions) for part in tree.parts]

    @cached_property
    def kinds(self) -> set[Operator | type[Node]]:
        return {part.operator if isinstance(part, Apply) else type(part) for part in self.parts}

    def uses(self, *kinds: Operator | type[Node]) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @cached_property
    def landmarks(self) -> list[Real]:
        """Zero and the printed numbers, with either sign: where something is likely to happen."""
        numbers = [part.value for part in self.parts if isinstance(part, Literal)]
        return list(dict.fromkeys(sign * value for value in [0, 1, *numbers] for sign in (1, -1)))[:MOST_LANDMARKS]

    def is_random(self, name: str) -> bool:
        return name in self.variables and self.variables[name].random

    def names_in(self, tree: Node, averaged: bool = True) -> set[str]:
        """The names that the tree reads, through definitions too. Random variables in averages count if `averaged`."""
        if isinstance(tree, Symbol):
            binding = self.bindings.get(tree.name)
            return {tree.name, *(() if binding is None else binding.reach if averaged else binding.free)}
        if tree.optional or not tree.symbols:
            return set()
        names = set().union(*[self.names_in(child, averaged) for child in tree.children])
        if isinstance(tree, Lambda):
            return names.difference(tree.names)
        drawn: set[str] = set()
        while tree.averages and (waiting := [name for name in names - drawn if self.is_random(name)]):
            drawn.update(waiting)
            names.update(*(self.names_in(part) for name in waiting for part in self.variables[name].trees))
        return names if averaged else names - drawn

    def depends_on(self, *trees: Node) -> set[str]:
        """The free names of the trees, and of the domains of those names in turn."""
        found: set[str] = set()
        waiting = list(trees)
        while waiting:
            for name in self.names_in(waiting.pop(), averaged=False) - found:
                found.add(name)
                waiting += self.variables[name].trees if name in self.variables else []
        return found

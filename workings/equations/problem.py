"""A claim together with all that it depends on, and nothing else: this is what gets evaluated and cached."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from workings.equations.errors import Unreadable
from workings.equations.reading.names import members_of, printed
from workings.equations.reading.reader import Reader
from workings.equations.reading.sets import REALS, read_law, read_set
from workings.equations.scope import EVENT_WORDS, Declared, Defined, Pattern, Scope
from workings.equations.tree import Node, call, children, function, node, symbol, symbols_in, walk

# Inside these nodes a random variable is summed over, so it is not a free symbol.
AVERAGES = {"probability", "expectation", "variance", "covariance", "correlation", "demand", "support"}
MOST_LANDMARKS = 21
RANDOM_WORDS = {"random", "uniform", "independent", "i.i.d.", "uncorrelated", *EVENT_WORDS}


@dataclass(frozen=True)
class Declaration:
    name: str
    domain: Node
    span: tuple[Node, ...]  # the first and last index of a list, or nothing
    words: tuple[str, ...]
    law: Node | None
    group: tuple[str, ...]

    @property
    def random(self) -> bool:
        return self.law is not None or not RANDOM_WORDS.isdisjoint(self.words)

    @property
    def lawless(self) -> bool:
        return self.random and self.law is None and "uniform" not in self.words

    @property
    def is_event(self) -> bool:
        return not EVENT_WORDS.isdisjoint(self.words)

    @property
    def trees(self) -> list[Node]:
        return [self.domain, *self.span, *([function(("i",) * bool(self.span), self.law)] if self.law else [])]


@dataclass(frozen=True)
class Clause:
    patterns: tuple[Pattern, ...]
    body: Node


@dataclass
class Definition:
    name: str
    clauses: list[Clause]
    reach: frozenset[str] = field(default=frozenset(), repr=False)  # the names that its value depends on


class Problem:
    def __init__(self, scope: Scope, trees: Iterable[Node]) -> None:
        self.trees = tuple(trees)
        self.declarations: dict[str, Declaration] = {}  # in the order of the page
        self.definitions: dict[str, Definition] = {}
        self.conditions: list[Node] = []
        self.sources: dict[int, str] = {}  # the page's definitions that it reads, with their names
        self.compiled: dict[int, tuple[Any, int, Node]] = {}
        self.notes: dict[Any, Any] = {}  # what operators learn at one point and keep for the next
        self._scope = scope
        self._gather(self.trees)
        self.free = self.depends_on(*self.trees)
        self._gather_conditions()
        self.declarations = {name: self.declarations[name] for name in scope.entries if name in self.declarations}

    @property
    def key(self) -> str:
        definitions = sorted(self.definitions.items())
        return repr((self.trees, self.declarations, definitions, self.conditions, sorted(self.free)))

    @cached_property
    def sampled(self) -> list[str]:
        """The declared symbols that the claim's truth depends on."""
        return [name for name in self.declarations if name in self.free]

    @property
    def closed(self) -> bool:
        """A random variable with no law is free, unless Given lines state some of its moments."""
        stated = any(part.op == "relation" and part.args[0] == "=" for each in self.conditions for part in walk(each))
        lawless = any(declaration.lawless for declaration in self.declarations.values())
        return self.free <= self.definitions.keys() and (stated or not lawless)

    def with_wrong(self, name: str) -> Problem:
        """The same claim with one definition spoiled."""
        wrong = Problem(self._scope, self.trees)
        definition = wrong.definitions[name]
        definition.clauses = [Clause(each.patterns, node("spoiled", each.body)) for each in definition.clauses]
        return wrong

    def require_declared(self) -> None:
        if missing := sorted(self.free - self.definitions.keys() - self.declarations.keys()):
            names = ", ".join(map(printed, missing))
            raise Unreadable(f"nothing in force here declares {names}; add a Given line or a definition")

    @cached_property
    def all_trees(self) -> list[Node]:
        bodies = [clause.body for definition in self.definitions.values() for clause in definition.clauses]
        domains = [tree for declaration in self.declarations.values() for tree in declaration.trees]
        return [*self.trees, *bodies, *domains, *self.conditions]

    @cached_property
    def ops(self) -> set[str]:
        return {part.op for tree in self.all_trees for part in walk(tree)}

    @cached_property
    def integrated_by(self) -> set[str]:
        """The variables of its indefinite integrals."""
        return {part.args[1].args[0] for tree in self.all_trees for part in walk(tree) if part.op == "antiderivative"}

    @cached_property
    def landmarks(self) -> list[Any]:
        """Zero and the printed numbers, with either sign: where something is likely to happen."""
        printed = [part.args[0] for tree in self.all_trees for part in walk(tree) if part.op == "number"]
        return list(dict.fromkeys(sign * value for value in [0, 1, *printed] for sign in (1, -1)))[:MOST_LANDMARKS]

    @cached_property
    def sizes(self) -> set[str]:
        """The symbols that set the size of an array, which must stay small."""
        trees = [end for declaration in self.declarations.values() for end in declaration.span]
        for part in (part for tree in self.all_trees for part in walk(tree)):
            if part.op in ("arrays", "sized"):
                trees += children(part.args[1:])
        return self.depends_on(*trees)

    def names_in(self, tree: Node, averaged: bool = True) -> set[str]:
        """The names that the tree reads, through definitions too. Random variables in averages count if `averaged`."""
        if tree.op == "symbol":
            name = tree.args[0]
            if name not in self.definitions:
                return {name}
            return {name} | (self.definitions[name].reach if averaged else self._unaveraged[name])
        if tree.op == "usual size":
            return set()
        names = {name for child in children(tree.args) for name in self.names_in(child, averaged)}
        if tree.op == "function":
            return names.difference(tree.args[0])
        if tree.op in AVERAGES:
            drawn: set[str] = set()
            while waiting := [name for name in names - drawn if self.is_random(name)]:
                drawn.update(waiting)
                names.update(*(self.names_in(part) for name in waiting for part in self.declarations[name].trees))
            return names if averaged else names - drawn
        return names

    def is_random(self, name: str) -> bool:
        return name in self.declarations and self.declarations[name].random

    def depends_on(self, *trees: Node) -> set[str]:
        """The free names of the trees, and of the domains of those names in turn."""
        found: set[str] = set()
        waiting = list(trees)
        while waiting:
            for name in self.names_in(waiting.pop(), averaged=False) - found:
                found.add(name)
                waiting += self.declarations[name].trees if name in self.declarations else []
        return found

    def _gather(self, trees: Iterable[Node]) -> None:
        waiting, count = list(trees), len(self.definitions)
        while waiting:
            for name in symbols_in(waiting.pop()):
                if name in self.declarations or name in self.definitions:
                    continue
                entry = self._scope.get(name)
                if isinstance(entry, Declared):
                    self.declarations[name] = self._declare(name, entry)
                    waiting += self.declarations[name].trees
                elif clauses := self._clauses(name, entry):
                    self.definitions[name] = Definition(name, clauses)
                    waiting += [clause.body for clause in clauses]
        if len(self.definitions) > count or not count:
            self._settle_reach()

    def _settle_reach(self) -> None:
        self._unaveraged: dict[str, frozenset[str]] = dict.fromkeys(self.definitions, frozenset())
        changed = True
        while changed:
            changed = False
            for name, definition in reversed(self.definitions.items()):
                reach = self._reach(definition, averaged=True)
                unaveraged = self._reach(definition, averaged=False) if any(map(self.is_random, reach)) else reach
                changed |= (reach, unaveraged) != (definition.reach, self._unaveraged[name])
                definition.reach, self._unaveraged[name] = reach, unaveraged

    def _reach(self, definition: Definition, averaged: bool) -> frozenset[str]:
        names: set[str] = set()
        for clause in definition.clauses:
            names |= self.names_in(clause.body, averaged) - {name for name, _ in clause.patterns}
        return frozenset(names)

    def _declare(self, name: str, entry: Declared) -> Declaration:
        reader = Reader(self._scope)
        domain = read_set(reader, entry.domain) if entry.domain else REALS
        if entry.function and domain.op != "functions":
            domain = node("functions", REALS, REALS)
        span = tuple(map(reader.read, entry.span or ()))
        law = read_law(reader.within("i") if span else reader, entry.law) if entry.law else None
        return Declaration(name, domain, span, tuple(sorted(entry.words)), law, entry.group)

    def _clauses(self, name: str, entry: Defined | None) -> list[Clause]:
        clauses = []
        for member, indices in members_of(name, self._scope.entries):  # x_0 is a base case of x_k
            base = self._scope.get(member)
            rest = base.parameters if isinstance(base, Defined) else ()
            body = call(symbol(member), *(symbol(str(own)) for own, _ in rest)) if rest else symbol(member)
            clauses.append(Clause((*((None, index) for index in indices), *rest), body))
        for rule in entry.rules if entry else ():
            if rule.source is not None:
                self.sources[rule.source] = name
            reader = Reader(self._scope).within(*(own for own, _ in rule.patterns if own), functions=rule.functions)
            try:
                clauses.append(Clause(rule.patterns, reader.read(rule.body)))
            except Unreadable as error:
                raise Unreadable(f"in the definition of {printed(name)}, {error}") from None
        return clauses

    def _gather_conditions(self) -> None:
        waiting = list(self._scope.conditions)
        while linked := [each for each in waiting if any(self._is_sampled(name) for name in each.names)]:
            for condition in linked:
                waiting.remove(condition)
                tree = Reader(self._scope).read_condition(condition.syntax, condition.indices)
                self._gather([tree])
                if any(self.declarations[name].lawless for name in self.names_in(tree) if name in self.declarations):
                    tree = node("demand", tree)  # it is met by the choice of probability space
                self.conditions.append(tree)
                self.free |= self.depends_on(tree)

    def _is_sampled(self, name: str) -> bool:
        return name in self.declarations and (name in self.free or self.is_random(name))

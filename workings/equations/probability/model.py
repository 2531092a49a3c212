"""The random variables of a claim at one point: what each one is, and which are known to be independent."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from workings.equations.errors import TooLarge, Unreadable
from workings.equations.evaluate import Env
from workings.equations.numerics.matrix import entries_of
from workings.equations.numerics.meter import bits
from workings.equations.numerics.numbers import whole
from workings.equations.operators.arrays import Listed
from workings.equations.probability import demands, named
from workings.equations.probability.averaging import outcome
from workings.equations.probability.fitting import Infeasible
from workings.equations.probability.laws import Table
from workings.equations.probability.spaces import Outcome, Space
from workings.equations.probability.symbolic import Symbolic, names_in
from workings.equations.probability.variables import (
    Factor,
    Source,
    applied,
    indicator,
    randoms_in,
    sources_of,
    substitute,
)
from workings.equations.problem import Declaration, Problem
from workings.equations.reading.names import printed
from workings.equations.sampling.domains import Arrays, Empty, Finite
from workings.equations.tree import Node, symbol, walk

MOST_MEMBERS = 1000
INDEPENDENT = {"independent", "i.i.d."}


class Unit(NamedTuple):
    """What independence is said of: a variable, a member of a list, or an entry of a vector."""

    name: str
    position: int = 0


class Model:
    def __init__(self, env: Env) -> None:
        self.env, self.declarations = env, env.point.problem.declarations
        self.values: dict[str, Any] = {}
        self.chosen: dict[Factor, Any] = {}

    @staticmethod
    def of(env: Env) -> Model:
        """One for each setting of the parameters, which a sum or a derivative may have bound."""
        problem = env.point.problem
        if "parameters" not in problem.notes:
            problem.notes["parameters"] = _parameters(problem)
        bound = {name: value for name, value in env.bound.items() if name in problem.notes["parameters"]}
        return env.point.memo.setdefault(("model", bits(), *bound.items()), Model(Env(env.point, bound)))

    def binding(self, env: Env, *trees: Node | None) -> Symbolic:
        """The environment with each random name of the trees bound to its variable."""
        names = sorted({name for tree in trees if tree for name in names_in(env, tree)})
        random = {name: self.value(name) for name in names if env.point.problem.is_random(name)}
        return Symbolic(env.point, {**env.bound, **random})

    def value(self, name: str) -> Any:
        if name not in self.values:
            if self.declarations[name].lawless:
                self.values |= self._without_laws
            else:
                self.values[name] = self._shaped(self.declarations[name], self._with_law)
        return self.values[name]

    def drawn(self, name: str) -> Any:
        try:
            value = outcome(self.value(name), self.env.point.rng(name), self.chosen)
        except Infeasible as error:
            raise Empty(str(error)) from None
        if not self.declarations[name].is_event:
            return value
        return Listed(value.first, map(bool, value)) if isinstance(value, Listed) else bool(value)

    def _shaped(self, declaration: Declaration, make: Any) -> Any:
        """`make` gives one member, or one entry of a member, from the declaration, a Unit and a set."""
        domain = Finite((0, 1)) if declaration.is_event else self.env.point.domain(declaration.name, self.env)

        def member(position: int) -> Any:
            if not isinstance(domain, Arrays) or (declaration.law and not self._by_entries(declaration)):
                return make(declaration, Unit(declaration.name, position), domain)
            apart = iter(range(domain.height * domain.width))
            step = self._by_entries(declaration)
            return domain.filled(
                lambda: make(declaration, Unit(declaration.name, position + step * next(apart)), domain.entry)
            )

        if not declaration.span:
            return member(0)
        first, last = (whole(self.env.value(end)) for end in declaration.span)
        if last - first >= MOST_MEMBERS:
            raise TooLarge(f"a list may have {MOST_MEMBERS} random variables at most")
        return Listed(first, [member(position) for position in range(first, last + 1)])

    def _by_entries(self, declaration: Declaration) -> bool:
        said_alone = len(declaration.group) < 2 and not INDEPENDENT.isdisjoint(declaration.words)
        return not declaration.span and said_alone and not declaration.law

    def _with_law(self, declaration: Declaration, unit: Unit, domain: Any) -> Any:
        if declaration.law is None:
            inherited, value = sources_of(()), named.uniform(domain)
        else:
            name, *trees = declaration.law.args
            if declaration.name in self.env.point.problem.names_in(declaration.law):
                raise Unreadable(f"the law of {printed(declaration.name)} depends on itself")
            env = self.binding(self.env, *trees).bind({"i": unit.position} if declaration.span else {})
            parameters = [env.value(tree) for tree in trees]
            inherited, value = sources_of(parameters), named.variable(name, parameters)
        for source in sources_of(value) - inherited:
            assert isinstance(source, Source)
            source.owner = unit
        return value

    @cached_property
    def _without_laws(self) -> dict[str, Any]:
        """Those that are not declared independent share one space."""
        units: dict[Factor, Unit] = {}
        blocks: dict[Unit | None, dict[Factor, Any]] = defaultdict(dict)

        def placeholder(declaration: Declaration, unit: Unit, domain: Any) -> Any:
            slot = Factor()
            units[slot] = unit
            blocks[None if INDEPENDENT.isdisjoint(declaration.words) else unit][slot] = domain
            return slot.alone

        lawless = [declaration for declaration in self.declarations.values() if declaration.lawless]
        slots = {declaration.name: self._shaped(declaration, placeholder) for declaration in lawless}
        stated = demands.gather(Symbolic(self.env.point, {**self.env.bound, **slots}))
        columns: dict[Any, tuple[list[Any], list[list[Any]]]] = {}
        new: dict[Factor, Any] = {}
        own = {unit: [d for d in stated if d.slots and d.slots <= blocks[unit].keys()] for unit in blocks}
        for unit in sorted(blocks, key=lambda unit: -len(own[unit])):
            domains = blocks[unit]
            declaration = unit and self.declarations[unit.name]
            alike = declaration.group if declaration and "i.i.d." in declaration.words else unit
            if alike not in columns:
                choices = self._partitions(slots, domains)
                space = Space(self.env.point, str(alike), domains, choices, own[unit], len(blocks))
                columns[alike] = space.weights, [[each[slot] for each in space.outcomes] for slot in domains]
            values = _variables(*columns[alike], unit or tuple(dict.fromkeys(units[slot] for slot in domains)))
            for slot, value in zip(domains, values, strict=True):
                new[slot] = indicator(value, frozenset([1])) if self.declarations[units[slot].name].is_event else value
        return {name: substitute(value, new) for name, value in slots.items()}

    def _partitions(self, slots: dict[str, Any], domains: dict[Factor, Any]) -> list[list[Outcome]]:
        groups: dict[tuple[bool, tuple[str, ...]], list[Factor]] = defaultdict(list)
        for name, value in slots.items():
            words, group = self.declarations[name].words, self.declarations[name].group
            if "partition" in words or "disjoint" in words:
                whole_of_it = "partition" in words and all(other in slots for other in group)
                groups[whole_of_it, group] += [slot for x in entries_of(value) for slot in x.sources if slot in domains]
        return [
            [{slot: int(slot is chosen) for slot in members} for chosen in members + [None] * (not covers)]
            for (covers, _), members in groups.items()
            if members
        ]

    def require_joint_law(self, *values: Any) -> None:
        """A mean of a product needs more than the law of each factor."""
        seen: set[frozenset[Any]] = set()
        for random in randoms_in(values):
            for monomial in random.terms:
                seen.add(frozenset(getattr(source, "owner", None) for factor in monomial for source in factor.sources))
        for first, second in {pair for owners in seen for pair in combinations(owners - {None}, 2)}:
            for one, other in ((a, b) for a in _units(first) for b in _units(second)):
                if not self._linked(one, other) and not self._linked(other, one):
                    names = " and ".join(sorted({printed(one.name), printed(other.name)}))
                    raise Unreadable(
                        f"the joint law of {names} is not known; if they are independent, say so in a Given line"
                    )

    def _ancestors(self, law: Node) -> set[str]:
        names = set(names_in(self.env, law))
        parents = [self.declarations[name].law for name in names if name in self.declarations]
        return names.union(*(self._ancestors(parent) for parent in parents if parent))

    def _linked(self, one: Unit, other: Unit) -> bool:
        """Whether the first is independent of the second, or has a law that is stated in terms of it."""
        mine = self.declarations[one.name]
        if mine.law and other.name != one.name and other.name in self._ancestors(mine.law):
            return True
        of_all = len(mine.group) < 2 and (not mine.span or INDEPENDENT.issubset(mine.words))
        return not INDEPENDENT.isdisjoint(mine.words) and (of_all or other.name in mine.group)


def _parameters(problem: Problem) -> set[str]:
    """The names that shape the variables. The length of a list is none, if only members such as X_1 are read."""
    parts = [part for tree in problem.all_trees for part in walk(tree)]
    numbered = [part.args[0] for part in parts if part.op == "entry" and part.args[1].op == "number"]
    trees = demands.conditions(problem)
    for name, each in problem.declarations.items():
        if each.random:
            in_full = parts.count(symbol(name)) > numbered.count(symbol(name))
            trees += [tree for tree in each.trees if in_full or not any(tree is end for end in each.span)]
    return {name for tree in trees for name in problem.names_in(tree) if not problem.is_random(name)}


def _units(owner: Any) -> tuple[Unit, ...]:
    return (owner,) if isinstance(owner, Unit) else owner


def _variables(weights: list[Any], columns: list[list[Any]], owner: Any) -> list[Any]:
    if len(columns) > 1:
        which = Source(Table, dict(enumerate(weights)), owner=owner).alone
        return [applied(column.__getitem__, which) for column in columns]
    masses: dict[Any, Any] = defaultdict(int)
    for x, weight in zip(columns[0], weights, strict=True):
        masses[x] += weight
    return [Source(Table, masses, owner=owner).alone]

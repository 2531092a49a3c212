"""The random variables of a claim at one point: what each one is, and which are known to be independent."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from ..core.env import Env, Form, kept
from ..core.lists import Listed
from ..core.names import printed
from ..core.nodes import Literal, Node, Symbol
from ..core.problem import Problem, Variable
from ..core.random import (
    Quantity,
    RandomFactor,
    Replacements,
    Scalar,
    Source,
    applied,
    complement,
    indicator,
    randoms_in,
    sources_of,
)
from ..core.replacing import outcome, substitute
from ..core.scope import BROWNIAN
from ..core.sets import Arrays, Domain, Empty, Finite
from ..core.values import Value
from ..notation.arrays import ENTRY
from ..numerics.meter import Real, bits
from ..numerics.numbers import whole
from ..numerics.refusals import TooLarge, Unreadable
from ..numerics.shapes import entries_of
from .averaging import mean
from .distributions import Table
from .fitting import Column, Infeasible
from .named import uniform
from .paths import Curve, Gaussian
from .spaces import Outcome, Space
from .stated import constraints_of, instances

MOST_MEMBERS = 1000
INDEPENDENT = {"independent", "i.i.d."}


class Unit(NamedTuple):
    """What independence is said of: a variable, a member of a list, or an entry of a vector."""

    name: str
    position: int = 0


class Drawn(Form):
    """A variable's value in the one outcome that a point stands for."""

    name: str

    def value(self, env: Env) -> Value:
        variable, model = env.problem.variables[self.name], Model.of(env)
        if BROWNIAN in variable.words:
            return Curve(env.point.rng(self.name))
        try:
            value = outcome(model.value(self.name), env.point.rng(self.name), model.chosen)
        except Infeasible as error:
            raise Empty(str(error)) from None
        if not variable.is_event:
            return value
        return Listed(value.first, map(bool, value)) if isinstance(value, Listed) else bool(value)


class Stated(Form):
    """A condition on generic variables, met by the choice of probability space. It must hold in every outcome."""

    condition: Node
    averages = True

    def value(self, env: Env) -> bool:
        try:
            inner = Model.of(env).binding(env, self.condition)
        except Infeasible:
            return False
        return all(not mean(complement(each.quantity(tree))) for each, tree in instances(inner, self.condition))


class Model:
    def __init__(self, env: Env) -> None:
        self.env, self.variables = env, env.problem.variables
        self.values: dict[str, Quantity | Listed] = {}
        self.chosen: Replacements = {}

    @staticmethod
    def of(env: Env) -> Model:
        """One for each setting of the parameters, which a sum or a derivative may have bound."""
        bound = {name: value for name, value in env.bound.items() if name in parameters_of(env.problem)}
        return kept(env.point.memo, ("model", bits(), *bound.items()), lambda: Model(Env(env.point, bound)))

    def binding(self, env: Env, *trees: Node, since: Real = 0) -> Env:
        """Each random name of the trees is bound to its variable, or to a path known up to `since`."""
        names = sorted({name for tree in trees for name in env.names_in(tree) if env.problem.is_random(name)})
        random = {n: Gaussian(Unit(n), since) if BROWNIAN in self.variables[n].words else self.value(n) for n in names}
        return Env(env.point, {**env.bound, **random}, random=True)

    def value(self, name: str) -> Quantity | Listed:
        if name not in self.values:
            variable = self.variables[name]
            self.values |= self._generic if variable.generic else {name: self._shaped(variable, self._distributed)}
        return self.values[name]

    def _shaped(self, variable: Variable, make: Callable[[Variable, Unit, Domain], Quantity]) -> Quantity | Listed:
        """`make` gives one member, or one entry of a member."""
        domain = Finite((0, 1)) if variable.is_event else self.env.point.domain(variable.name, self.env)
        said_alone = len(variable.group) < 2 and not INDEPENDENT.isdisjoint(variable.words)

        def member(position: int) -> Quantity:
            if not isinstance(domain, Arrays) or variable.distribution:
                return make(variable, Unit(variable.name, position), domain)
            steps = iter(range(domain.height * domain.width))
            apart = said_alone and not variable.span
            return domain.filled(
                lambda: make(variable, Unit(variable.name, position + apart * next(steps)), domain.entry)
            )

        if not variable.span:
            return member(0)
        first, last = (whole(self.env.value(end)) for end in variable.span)
        if last - first >= MOST_MEMBERS:
            raise TooLarge(f"a list may have {MOST_MEMBERS} random variables at most")
        return Listed(first, [member(position) for position in range(first, last + 1)])

    def _distributed(self, variable: Variable, unit: Unit, domain: Domain) -> Quantity:
        if not (tree := variable.distribution):
            value: Quantity = uniform(domain)
        elif any(name == variable.name or self._is_process(name) for name in self.env.names_in(tree)):
            raise Unreadable(f"the distribution of {printed(variable.name)} depends on itself, or on a process")
        else:
            value = self.binding(self.env, tree).bind({"i": unit.position} if variable.span else {}).quantity(tree)
        for source in sources_of(value):
            if isinstance(source, Source) and source.owner is None:
                source.owner = unit
        return value

    def _is_process(self, name: str) -> bool:
        return name in self.variables and BROWNIAN in self.variables[name].words

    @cached_property
    def _generic(self) -> dict[str, Quantity | Listed]:
        """Those that are not declared independent share one space."""
        units: dict[RandomFactor, Unit] = {}
        blocks: dict[Unit | tuple[str, ...], dict[RandomFactor, Domain]] = defaultdict(dict)

        def placeholder(variable: Variable, unit: Unit, domain: Domain) -> Scalar:
            units[slot := RandomFactor()] = unit
            shared = INDEPENDENT.isdisjoint(variable.words)
            blocks[(variable.alongside or variable.apart) if shared else unit][slot] = domain
            return slot.alone

        slots = {
            name: self._shaped(variable, placeholder) for name, variable in self.variables.items() if variable.generic
        }
        conditions = [each.condition for each in self.env.problem.conditions if isinstance(each, Stated)]
        stated = constraints_of(Env(self.env.point, {**self.env.bound, **slots}, random=True), conditions)
        columns: dict[Hashable, tuple[Column, list[Column]]] = {}
        new: Replacements = {}
        owners = {slot: self.variables[unit.name] for slot, unit in units.items()}
        own = {unit: [each for each in stated if each.slots and each.slots <= blocks[unit].keys()] for unit in blocks}
        for unit in sorted(blocks, key=lambda unit: -len(own[unit])):
            domains, variable = blocks[unit], self.variables[unit.name] if isinstance(unit, Unit) else None
            alike = variable.group if variable and "i.i.d." in variable.words else unit
            if alike not in columns:
                choices = self._partitions(slots, domains)
                space = Space(self.env.point, str(alike), domains, owners, choices, own[unit], len(blocks))
                columns[alike] = space.weights, [[each[slot] for each in space.outcomes] for slot in domains]
            values = _variables(*columns[alike], unit if variable else tuple(dict.fromkeys(map(units.get, domains))))
            for slot, value in zip(domains, values, strict=True):
                new[slot] = indicator(value, frozenset([1])) if owners[slot].is_event else value
        return {name: substitute(value, new) for name, value in slots.items()}

    def _partitions(
        self, slots: dict[str, Quantity | Listed], domains: dict[RandomFactor, Domain]
    ) -> list[list[Outcome]]:
        groups: dict[tuple[bool, tuple[str, ...]], list[RandomFactor]] = defaultdict(list)
        for name, value in slots.items():
            words, group = self.variables[name].words, self.variables[name].group
            if "partition" in words or "disjoint" in words:
                covers = "partition" in words and all(other in slots for other in group)
                groups[covers, group] += [slot for x in entries_of(value) for slot in sources_of(x) if slot in domains]
        return [
            [{slot: int(slot is chosen) for slot in members} for chosen in [*members, *[None] * (not covers)]]
            for (covers, _), members in groups.items()
            if members
        ]

    def require_joint_distribution(self, *values: Scalar) -> None:
        """A mean of a product needs more than the distribution of each factor."""
        terms = (monomial for random in randoms_in(values) for monomial in random.terms)
        seen = {
            frozenset(getattr(source, "owner", None) for factor in term for source in factor.sources) for term in terms
        }
        for first, second in {pair for owners in seen for pair in combinations(owners - {None}, 2)}:
            for one, other in ((a, b) for a in _units(first) for b in _units(second)):
                if not any(self._descends(*pair) or self.independent(*pair) for pair in ((one, other), (other, one))):
                    names = " and ".join(sorted({printed(one.name), printed(other.name)}))
                    raise Unreadable(f"the joint distribution of {names} is not known; if they are independent, say so")

    def _descends(self, one: Unit, other: Unit) -> bool:
        """Whether the first has a distribution that is stated in terms of the second."""
        tree = self.variables[one.name].distribution
        parents = [name for name in self.env.names_in(tree) if name in self.variables] if tree else []
        return one.name != other.name and any(
            name == other.name or self._descends(Unit(name), other) for name in parents
        )

    def independent(self, one: Unit, other: Unit) -> bool:
        mine = self.variables[one.name]
        of_all = len(mine.group) < 2 and (not mine.span or INDEPENDENT.issubset(mine.words))
        together = other.name in mine.group and one.name in self.variables[other.name].group
        said = not INDEPENDENT.isdisjoint(mine.words) and (of_all or together)
        return (said or other.name in mine.apart) and not (self._descends(one, other) or self._descends(other, one))


def parameters_of(problem: Problem) -> set[str]:
    """The names that shape the variables. The length of a list is none, if only members such as X_1 are read."""

    def find() -> set[str]:
        numbered = [own[0] for part in problem.parts if (own := ENTRY.of(part)) and isinstance(own[1], Literal)]
        trees: list[Node] = [each for each in problem.conditions if isinstance(each, Stated)]
        for name, each in problem.variables.items():
            in_full = each.span and problem.parts.count(Symbol(name)) > numbered.count(Symbol(name))
            trees += [
                tree for tree in each.trees if each.random and (in_full or not any(tree is end for end in each.span))
            ]
        return {name for tree in trees for name in problem.names_in(tree) if not problem.is_random(name)}

    return kept(problem.notes, "parameters", find)


def _units(owner: Unit | tuple[Unit, ...] | None) -> tuple[Unit, ...]:
    return (owner,) if isinstance(owner, Unit) else owner or ()


def _variables(weights: Column, columns: list[Column], owner: Hashable) -> list[Scalar]:
    if len(columns) > 1:
        which = Source(Table, dict(enumerate(weights)), owner=owner).alone
        return [applied(column.__getitem__, which) for column in columns]
    masses: dict[Real, Real] = defaultdict(int)
    for x, weight in zip(columns[0], weights, strict=True):
        masses[x] += weight
    return [Source(Table, masses, owner=owner).alone]

"""Conditions inside an expression: relations, their connectives, and cases."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial, reduce
from operator import ge, gt, le, lt
from random import Random as Generator

from ..core.env import Env, Form, deferred
from ..core.lists import over_members
from ..core.nodes import ZERO, Lambda, Node, Operator
from ..core.parts import chain_of, joined, split
from ..core.random import Quantity, Random, complement, indicator, is_random, product, total
from ..core.registry import Phrase, Reader, Usage, entry
from ..core.replacing import outcome
from ..core.sets import Domain, Finite, Interval
from ..core.syntax import EMPTY, Bracket, Chain, Sequence, Syntax
from ..core.values import Value
from ..numerics import linear
from ..numerics.matrix import Array, Matrix, Numeric
from ..numerics.meter import Number, Real, bits, chose, tiny
from ..numerics.numbers import INF, chop, close, distance, divide, is_exact, magnitude, real, rounding_error
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import alike, entries_of, vector
from .arithmetic import NEGATIVE, PLUS

ORDERS: dict[str, Callable[[Real, Real], bool]] = {"<": lt, ">": gt, r"\leq": le, r"\geq": ge}
MIRRORED = {"<": ">", ">": "<", r"\leq": r"\geq", r"\geq": r"\leq"}
GAP_SIGNS = {"<": {-1}, r"\leq": {-1, 0}, "=": {0}, r"\geq": {0, 1}, ">": {1}}
DEFINITE = (r"\prec", r"\succ", r"\preceq", r"\succeq")
OUTCOMES_TRIED = 24  # to see that the cases leave no gap
INDEPENDENCE = "independence is stated in a Given line, with the word"
RELATIONS = {"=", r"\neq", r"\perp", *ORDERS, *DEFINITE}


def pairs(left: Quantity, right: Quantity) -> list[tuple[Number, Number]]:
    """What an inequality compares: entry with entry, or each entry with one number."""
    if isinstance(left, Matrix) != isinstance(right, Matrix):
        return [(a, b) for a in entries_of(left) for b in entries_of(right)]
    return list(zip(*map(entries_of, alike(left, right)), strict=True))


def least_excess(larger: Numeric, smaller: Numeric) -> Real:
    """The least eigenvalue of the difference. What is only rounding error in either matrix counts as zero."""
    larger, smaller = alike(larger, smaller)
    noise = max(magnitude(larger), magnitude(smaller)) * max(rounding_error(), tiny(bits() // 2))
    gap = larger - smaller
    noise = noise if is_exact(gap) else max(noise, tiny(bits() * 3 // 4))  # a side may be all rounding, as I - QQᵀ
    gap = divide(gap + linear.adjoint(gap), 2) if distance(gap, linear.adjoint(gap)) <= noise else gap
    least = linear.smallest_eigenvalue(gap) if magnitude(gap) > noise else 0
    return real(chop(least, noise))


def holds(kind: str, left: Numeric, right: Numeric | Domain) -> bool:
    if isinstance(right, Domain):
        found = right.contains(left)
    elif kind in ORDERS:
        both = pairs(left, right) if isinstance(left, Matrix) or isinstance(right, Matrix) else [(left, right)]
        found = all(ORDERS[kind](real(a), real(b)) for a, b in both)
    elif kind in DEFINITE:
        least = least_excess(left, right) if "succ" in kind else least_excess(right, left)
        found = least >= 0 if kind.endswith("eq") else least > 0
    elif kind == r"\perp":
        u, v = map(entries_of, alike(left, right))
        found = abs(linear.inner(u, v)) <= linear.length(u) * linear.length(v) * tiny(bits() // 2)
    else:
        found = (left == right if type(left) is type(right) is int else close(left, right)) == (kind == "=")
    chose(bool(found))
    return bool(found)


def event(kind: str, left: Quantity, right: Quantity | Domain) -> Quantity:
    """The indicator of a relation between values that may be random."""
    if not is_random((left, right)):
        return holds(kind, left, right)  # type: ignore[arg-type]
    if isinstance(right, Interval):
        ends = {r"\geq" if right.low_closed else ">": right.low, r"\leq" if right.high_closed else "<": right.high}
        return product(event(order, left, end) for order, end in ends.items() if abs(end) < INF)
    if isinstance(right, Finite):
        return total(event("=", left, member) for member in dict.fromkeys(right.listed))
    if kind == r"\neq":
        return complement(event("=", left, right))
    if kind == r"\perp":
        raise Unreadable(INDEPENDENCE)
    if kind not in GAP_SIGNS or isinstance(right, Domain):
        return deferred(partial(event, kind), left, right)
    return product(indicator(a - b, frozenset(GAP_SIGNS[kind])) for a, b in pairs(left, right))


def truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise Undefined("a number stands where a condition is needed")
    return value


def union(events: Iterable[Quantity]) -> Quantity:
    nothing: Quantity = 0
    return reduce(lambda rest, each: each + complement(each) * rest, events, nothing)


class Relation(Form):
    kind: str
    left: Node
    right: Node

    def sides(self, env: Env) -> tuple[Numeric, Numeric]:
        """As they are in an equation or an inequality at a point. Elsewhere one may be random, or a set."""
        left = env.quantity(self.left)
        return left, env.domain(self.right) if self.kind == r"\in" else env.quantity(self.right)  # type: ignore[return-value]

    def value(self, env: Env) -> bool:
        return holds(self.kind, *self.sides(env))

    def on_random(self, env: Env) -> Quantity:
        return event(self.kind, *self.sides(env))


class AllOf(Form):
    conditions: tuple[Node, ...]

    def value(self, env: Env) -> bool:
        return all(truth(env.value(condition)) for condition in self.conditions)

    def on_random(self, env: Env) -> Quantity:
        return product(map(env.quantity, self.conditions))


def atoms(conditions: Iterable[Node]) -> Iterator[Node]:
    for condition in conditions:
        yield from atoms(condition.conditions) if isinstance(condition, AllOf) else [condition]


def bounds_on(symbol: Node, conditions: Iterable[Node]) -> Iterator[tuple[str, Node]]:
    """For x and `0 < x`, gives (">", 0)."""
    for atom in atoms(conditions):
        if isinstance(atom, Relation) and atom.kind in MIRRORED:
            yield from [(atom.kind, atom.right)] if atom.left == symbol else []
            yield from [(MIRRORED[atom.kind], atom.left)] if atom.right == symbol else []


class OneOf(Form):
    conditions: tuple[Node, ...]

    def value(self, env: Env) -> bool:
        return any(truth(env.value(condition)) for condition in self.conditions)

    def on_random(self, env: Env) -> Quantity:
        return union(map(env.quantity, self.conditions))


class Every(Form):
    """That a condition such as p_i > 0 holds at every index."""

    test: Lambda

    def value(self, env: Env) -> bool:
        return all(truth(value) for _, value in over_members(env.function(self.test)))


class Gaps(Form):
    """The entries of a function of an index, at every index."""

    gap: Lambda

    def value(self, env: Env) -> Array:
        return vector(entries_of(tuple(value for _, value in over_members(env.function(self.gap)))))


def as_one_equation(condition: Node) -> Node:
    """`A_{ii} = 0` says that a vector is zero, which can be solved for. Any other condition is left as it is."""
    inner = as_one_equation(condition.test.body) if isinstance(condition, Every) else None
    if not (isinstance(condition, Every) and isinstance(inner, Relation) and inner.kind == "="):
        return condition
    return Relation("=", Gaps(replace(condition.test, body=PLUS(inner.left, NEGATIVE(inner.right)))), ZERO)


NOT = Operator("a complement", lambda holding: not truth(holding), complement)
INDICATOR = Operator("an indicator", lambda holding: int(truth(holding)), lambda each: each * 1, piecewise=True)


class Cases(Form):
    cases: tuple[tuple[Node | None, Node], ...]  # None is "otherwise"
    piecewise = True

    def value(self, env: Env) -> Quantity:
        """Where the conditions of several cases hold, their values must agree."""
        chosen = [value for condition, value in self.cases if condition and truth(env.value(condition))]
        values = [env.quantity(each) for each in chosen or [value for test, value in self.cases if test is None]]
        _require_a_case(not values)
        if not all(close(values[0], other) for other in values[1:]):
            raise Undefined("two cases apply, with different values")
        return values[0]

    def on_random(self, env: Env) -> Quantity:
        result: Quantity = 0
        left: Quantity = 1
        for condition, value in sorted(self.cases, key=lambda case: case[0] is None):
            holding = env.quantity(condition) if condition else 1
            if isinstance(share := left * holding, Random) or share:
                result = share * env.quantity(value) + result
            left = left * complement(holding)
        _require_a_case(any(outcome(left, Generator(turn), {}) for turn in range(OUTCOMES_TRIED)))
        return result


def _require_a_case(none_applies: bool) -> None:
    if none_applies:
        raise Undefined("none of the cases applies, or a definition is used outside its condition")


def as_membership(syntax: Syntax) -> Syntax:
    """`k = 0, 1, ..., n` says that k is in the set of those."""
    first, *others = split(syntax, ",")
    if (chain := chain_of(first)) and not others:  # a side of a clause may be a whole list
        last, *others = split(chain.sides[-1], ",")
        chain = Chain((*chain.sides[:-1], last), chain.relations)
    if others and chain and chain.relations[-1] == "=" and not any(map(chain_of, others)):
        return Chain((chain.sides[-2], Bracket(r"\{", joined([chain.sides[-1], *others]), r"\}")), (r"\in",))
    return syntax


def _case(reader: Reader, row: Syntax) -> tuple[Node | None, Node]:
    value, *condition = [item for item in (row.items if isinstance(row, Sequence) else [row]) if item != r"\quad"]
    if isinstance(value, str) or chain_of(value):
        raise Unreadable("a case has no value, or a relation in place of one")
    while condition and condition[0] in (",", "&", "for"):
        del condition[0]
    while condition and condition[-1] == ",":
        del condition[-1]
    test = None if condition == ["otherwise"] else reader.read(as_membership(Sequence(tuple(condition))))
    return test, reader.read(value)


CASES = r"|x| = \begin{cases} x & \text{if } x > 0 \\ -x & \text{otherwise} \end{cases}"


@entry("cases dcases", Usage("Choices", r"\begin{cases}", "The case that applies", CASES))
def _cases(phrase: Phrase) -> Node:
    rows = split(phrase.head.atom.children[0], r"\\")
    return phrase.finished(Cases(tuple(_case(phrase.reader, row) for row in rows if row != EMPTY)))

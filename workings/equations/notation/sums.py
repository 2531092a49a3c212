"""Sums and products over a range, a set, or the entries of an array."""

import re
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import product
from operator import add, mul
from typing import Literal

import gmpy2

from ..core.env import Env, Form
from ..core.lists import Run, over_entries
from ..core.names import label, printed
from ..core.nodes import ONE, Lambda, Node, Symbol
from ..core.parts import chain_of, factors, letters_in, split
from ..core.random import NeedsOutcome, Quantity, total
from ..core.readings import other_way
from ..core.registry import Phrase, Reader, Usage, entry
from ..core.sets import Arrays, Countable, Finite, Integers
from ..core.syntax import Chain, Name, Syntax, Term
from ..numerics.matrix import Array, Entry, Matrix, Unsized, shaped
from ..numerics.meter import Number, meter, spend
from ..numerics.numbers import INF, real, tame
from ..numerics.refusals import OutOfRange, TooLarge, Undefined, Unreadable
from ..numerics.series import infinite_sum
from .arithmetic import INFINITY, PLUS, TIMES
from .arrays import ENTRY
from .brackets import CEILING, FLOOR
from .dots import PLUS_REMAINDER, Dotted, Remainder, spliced
from .limits import declared_set, variable_name
from .logic import AllOf, OneOf, as_membership, union
from .operands import take_reach
from .sets import INTEGERS, UNION, read_set

Fold = Literal["sum", "product", "intersection", "union"]
OfIndex = Callable[[Array], Array]
FOLDS: dict[str, Fold] = {r"\sum": "sum", r"\prod": "product", r"\bigcap": "intersection", r"\bigcup": "union"}
NEUTRAL = {"sum": 0, "product": 1, "intersection": True, "union": False}
COMBINE = {"sum": add, "product": mul, "intersection": lambda a, b: a and b, "union": lambda a, b: a or b}
RISING = ("<", r"\leq")
FIXED = "j is declared, so this sum is over i alone; for all pairs, give the declared one another letter"


def fold(kind: Fold, values: Iterable[Entry]) -> Entry | Number:
    combine = COMBINE[kind]
    result: Entry | Number = NEUTRAL[kind]
    for count, value in enumerate(values, 1):
        spend(3)
        result = combine(result, value) if count % 16 else tame(combine(result, value))
    return result


def _random_fold(kind: Fold, values: Run) -> Quantity:
    if kind == "sum" and not any(isinstance(value, Matrix | Unsized) for value in values):
        return total(values)
    return union(values) if kind == "union" else fold("sum" if kind == "sum" else "product", values)


class Folded(Form):
    """The terms that dots stand for, combined."""

    kind: Fold
    run: Dotted

    def value(self, env: Env) -> Array:
        return fold(self.kind, self.run.value(env))

    def on_random(self, env: Env) -> Quantity:
        return _random_fold(self.kind, self.run.on_random(env))


def with_dots(kind: Fold, items: list[Node]) -> Node:
    """Combines terms or factors, among which dots may stand for a run."""
    parts = [Folded(kind, item) if isinstance(item, Dotted) else item for item in spliced(items)]
    if kind in ("sum", "product") or len(parts) == 1:
        return reduce(_added if kind == "sum" else TIMES, parts)
    return AllOf(tuple(parts)) if kind == "intersection" else OneOf(tuple(parts))


def _added(left: Node, right: Node) -> Node:
    return (PLUS_REMAINDER if isinstance(right, Remainder) else PLUS)(left, right)


def finite_terms(env: Env, term: OfIndex, among: Node | None, test: OfIndex) -> Run:
    """The terms whose index passes the test. Inside an average there must be finitely many."""

    def kept(index: Array) -> list[Array]:
        return [term(index)] if test(index) else []

    if among is None:
        return Run(value for _, values in over_entries(kept) for value in values)
    if not isinstance(members := env.domain(among), Countable) or members.size == INF:
        raise NeedsOutcome
    return Run(value for index in members.members() for value in kept(index))


class Over(Form):
    kind: Fold
    term: Lambda
    among: Node | None  # None: over the entries of the arrays in the term
    test: Lambda | None = None

    def value(self, env: Env) -> Array:
        term = self._only_where(env, self.test) if self.test else env.function(self.term)
        if self.among is None:
            return fold(self.kind, (value for _, value in over_entries(term)))
        if isinstance(among := env.domain(self.among), Arrays) and isinstance(among.entry, Finite):
            entries = product(among.entry.listed, repeat=among.height * among.width)
            return fold(self.kind, (term(shaped(among.height, among.width, list(each))) for each in entries))
        if not isinstance(among, Countable):
            raise Undefined("a sum or product runs over a set that is not discrete")
        if isinstance(among, Integers) and among.size == INF:
            return _endless(self.kind, term, among)
        if among.size * 4 > meter.left:
            raise TooLarge("a sum or product has too many terms")
        return fold(self.kind, map(term, among.members()))

    def _only_where(self, env: Env, condition: Lambda) -> OfIndex:
        """Over the entries of arrays, a term that is left out is still tried, to find where they end."""
        test, term = env.function(condition), env.function(self.term)

        def where(index: Array) -> Array:
            if test(index):
                return term(index)
            try:
                _ = self.among or term(index)
            except Undefined as error:
                if isinstance(error, OutOfRange):
                    raise
            return NEUTRAL[self.kind]

        return where

    def on_random(self, env: Env) -> Quantity:
        test = env.function(self.test) if self.test else lambda _: True
        return _random_fold(self.kind, finite_terms(env, env.function(self.term), self.among, test))


def _endless(kind: Fold, term: OfIndex, among: Integers) -> Array:
    if kind == "product":
        return gmpy2.exp(real(_endless("sum", lambda index: gmpy2.log(real(term(index))), among)))
    if kind != "sum":
        raise Undefined("an infinite union or intersection cannot be evaluated")
    start = among.low if among.low > -INF else among.high if among.high < INF else 0
    upwards = infinite_sum(lambda k: term(start + k * among.step), 0) if among.high == INF else term(start)
    return upwards + (infinite_sum(lambda k: term(start - k * among.step), 1) if among.low == -INF else 0)


def variables_under(reader: Reader, below: Syntax) -> tuple[dict[str, Node | None], list[Chain]]:
    """The variables under an operator, each with its set if one is written, and the other conditions on them."""
    variables: dict[str, Node | None] = {}
    conditions, waiting = [], []
    for part in split(as_membership(below), ",", ":", r"\\", "and", r"\mid"):
        if not (chain := chain_of(part)):
            waiting += [variable_name(factor) for factor in factors(part)]
            continue
        if chain.relations == (r"\in",) and (name := label(chain.sides[0])) and name not in variables:
            variables |= dict.fromkeys([*waiting, name], read_set(reader, chain.sides[1]))
        else:
            variables |= dict.fromkeys(waiting)
            conditions.append(chain)
        waiting = []
    return variables | dict.fromkeys(waiting), conditions


def indexes(name: str, body: Node) -> bool:
    return any(Symbol(name) in ENTRY.of(part)[1:] for part in body.parts)


def index_set(reader: Reader, name: str, conditions: list[Chain], body: Node) -> Node | None:
    """What an index with no set runs over. None stands for the entries of the arrays in the body."""
    low = high = None
    for chain in conditions:
        rising, falling = (set(chain.relations) <= set(orders) for orders in (RISING, (">", r"\geq")))
        sides = chain.sides if rising else chain.sides[::-1] if falling else ()
        labels = [label(side) for side in sides]
        if name in labels[1:] and (labels[0] is None or reader.knows(labels[0])):
            low = CEILING(reader.read(sides[0]))
        if name in labels[:-1] and (labels[-1] is None or reader.knows(labels[-1])):
            high = FLOOR(reader.read(sides[-1]))
    if low and (high or not indexes(name, body)):
        return INTEGERS(low, high or INFINITY, ONE)
    ranges = list(dict.fromkeys(filter(None, (part.range_of(name) for part in body.all(Form)))))
    implied = reduce(UNION, ranges) if ranges else None
    return implied or (None if indexes(name, body) else declared_set(reader, name))


WRITTEN = r"\sum_{i=1}^n \sum_{k=0}^\infty \sum_i \sum_{i<j} \sum_{k\in{}S} \prod \bigcup \bigcap"
SUMS = Usage("Sums", WRITTEN, "They reach up to the next plus or minus", r"\sum_{k=0}^\infty \frac{x^k}{k!} = e^x")


@entry(" ".join(FOLDS), SUMS, scripts="_^")
def _sum(phrase: Phrase) -> Node:
    reader, below, above = phrase.reader, phrase.below, phrase.above
    if below is None:
        letters = letters_in(Term(tuple(phrase.rest))) & set("ijk")
        below = Name(min((letter for letter in letters if not reader.knows(letter)), default="i"))
    parts = split(below, r"\\", ",")
    at, start = next(((at, chain) for at, part in enumerate(parts) if (chain := chain_of(part, "="))), (0, None))
    variables: dict[str, Node | None]
    if above and start:
        span = INTEGERS(reader.read(start.sides[1]), reader.read(above), ONE)
        variables = dict.fromkeys(map(variable_name, [*parts[:at], start.sides[0]]), span)
        conditions = [chain_of(part) or Chain((part,), ()) for part in parts[at + 1 :]]
    else:
        variables, conditions = variables_under(reader, below)
        if conditions and not variables:  # as in j ≠ i, or 1 ≤ i < j ≤ n
            sides = conditions[0].sides
            names = [name for side in (sides[1:-1] if len(sides) > 2 else sides) if (name := label(side))]
            held = {name for name in names[1:] if reader.knows(name) and (name != "j" or not other_way(FIXED))}
            variables = {name: None for name in names if name not in held | reader.local}
        if above and any(variables.values()):
            raise Unreadable(f"{phrase.name} over a set takes no upper limit")
        low = reader.read(bound.sides[1]) if len(variables) == 1 and (bound := chain_of(below, r"\geq")) else ONE
        variables = dict.fromkeys(variables, INTEGERS(low, reader.read(above), ONE)) if above else variables
    if not variables:
        raise Unreadable(f"it is unclear what {phrase.name} runs over")
    inner = reader.within(*variables)
    if entries := [name for name in variables if re.search(r"_\{[ijk]\}", name) and not reader.knows(name[-2])]:
        raise Unreadable(f"{phrase.name} cannot run over {printed(entries[0])}; name the index, as in i : x_i > 0")
    tree = body = inner.product(take_reach(phrase.rest))
    for name in filter(reader.scope.declaration, body.symbols):
        if set(re.findall(r"\\[a-zA-Z]+|[a-zA-Z]", name.partition("_")[2])) & variables.keys():
            raise Unreadable(f"{printed(name)} is declared as one value; declare a list with dots, or an array")
    test = AllOf(tuple(map(inner.read, conditions))) if conditions else None
    for name, among in reversed(variables.items()):
        among = among or index_set(reader, name, conditions, body)
        tree = Over(FOLDS[phrase.name], Lambda((name,), tree), among, Lambda((name,), test) if test else None)
        test = None
    return tree

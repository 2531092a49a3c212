"""Limits, and the bar that evaluates an expression at a place or between two."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gmpy2 import mpfr

from ..core.env import Env, Form
from ..core.names import is_array, label
from ..core.nodes import Lambda, Literal, Node, Operator, Symbol, call, called
from ..core.parts import bare, chain_of, letters_in, spell, split
from ..core.registry import Phrase, Rank, Reader, Usage, entry
from ..core.sets import Domain
from ..core.syntax import Factor, Syntax
from ..numerics.limits import limit
from ..numerics.matrix import Array
from ..numerics.meter import Number, Real
from ..numerics.numbers import INF, close, real
from ..numerics.refusals import Singular, TooLarge, Undefined, Unreadable
from .arithmetic import POWER
from .arrays import ENTRY
from .logic import ORDERS
from .sets import INTEGERS, INTERVAL, REALS, read_set

OfOne = Callable[[Real], Array]
ARROWS = {r"\to": 0, r"\downarrow": 1, r"\uparrow": -1}  # each with the side that it comes from
ASKEW = mpfr("1.0471")  # a scale that misses the whole numbers, and their reciprocals


class Approach(NamedTuple):
    name: str
    target: Node
    side: int


def limit_at(function: OfOne, target: Real, side: int, counts: bool = False, domain: Domain | None = None) -> Array:
    """From above if `side` is 1, from below if -1. A variable that `counts` goes to infinity by whole values."""
    if abs(target) == INF:
        scale = (1 if counts else ASKEW) * (1 if target > 0 else -1)
        return limit(lambda n: function(n * scale))
    sides = [side] if side else [1, -1]
    if len(sides) == 2:  # at the edge of its domain, a function has one side
        near = [(sign, target + sign * mpfr(2) ** -30) for sign in sides]
        inner = [sign for sign, place in near if _is_defined(function, place)]
        declared = [sign for sign, place in near if domain is None or domain.contains(place)]
        sides = [sign for sign in inner if sign in declared] or inner or sides
    values = [limit(partial(lambda sign, n: function(target + sign / (n * ASKEW)), sign)) for sign in sides]
    if not close(values[0], values[-1]):
        raise Undefined("the limits from the two sides differ")
    return values[0]


def _is_defined(function: OfOne, place: Real) -> bool:
    try:
        with suppress(TooLarge):
            function(place)
    except Undefined:
        return False
    return True


class Limit(Form):
    function: Lambda
    target: Node
    side: int
    counts: bool
    domain: Node | None
    piecewise = True

    def value(self, env: Env) -> Array:
        domain = env.domain(self.domain) if self.domain else None
        return limit_at(env.function(self.function), env.real(self.target), self.side, self.counts, domain)


def variable_name(syntax: Syntax | str) -> str:
    if (name := label(syntax)) is None:
        raise Unreadable(f"{spell(syntax)} stands where a variable is needed")
    return name


def declared_set(reader: Reader, name: str) -> Node | None:
    """After `h > 0`, that is the positive numbers."""
    declaration = reader.scope.declaration(name)
    among = read_set(reader, declaration.domain) if declaration and declaration.domain else None
    ends = list(INTERVAL.of(among or REALS))
    for chain in filter(None, (chain_of(each.syntax, *ORDERS) for each in reader.scope.conditions if ends)):
        for at in (at for at in (0, 1) if label(chain.sides[at]) == name and not letters_in(chain.sides[1 - at])):
            end = int((chain.relations[0] in ("<", r"\leq")) != at)
            if ends[end] == REALS.operands[end]:
                ends[end], ends[end + 2] = reader.read(chain.sides[1 - at]), Literal(int("eq" in chain.relations[0]))
                among = INTERVAL(*ends)
    return among


def read_approach(reader: Reader, syntax: Syntax | None) -> Approach:
    chain = chain_of(syntax, *ARROWS)
    if not chain or len(chain.sides) > 2:
        raise Unreadable("a limit needs an approach such as x \\to 0")
    (name, target), side = chain.sides, ARROWS[chain.relations[0]]
    if spell(target).endswith(("^{+}", "^{-}")):
        side, last = (
            1 if spell(target).endswith("+}") else -1,
            [each for each in target.all(Factor) if each.scripts][-1],
        )
        target = target.rewritten(lambda part: replace(last, scripts=last.scripts[:-1]) if part is last else None)
    return Approach(variable_name(name), reader.read(target), side)


def limit_of(reader: Reader, body: Node, approach: Approach) -> Limit:
    name, domain = approach.name, declared_set(reader, approach.name)
    if r"\mathbf" in name:
        raise Unreadable(f"a limit is in one real variable, and {name} is none")
    in_a_set = (declaration := reader.scope.declaration(name)) and declaration.domain
    counts = bool(INTEGERS.of(domain)) if in_a_set else name in "ijkmnNT"
    for part in body.parts:
        base = [*POWER.of(part), None][0]
        of_matrix = isinstance(base, Symbol) and is_array(reader.scope, base.name)
        indexes = (called(part) or "").endswith(("_", "^")) or ENTRY.of(part) or INTEGERS.of(part)
        counts |= bool(indexes or of_matrix) and name in part.symbols
    return Limit(Lambda((name,), body), approach.target, approach.side, counts, None if counts else domain)


@entry(r"\lim", Usage("Calculus", r"\lim_{x\to0^+}", "A limit", r"\lim_{h \to 0} \frac{\sin h}{h} = 1"), scripts="_")
def _limit(phrase: Phrase) -> Node:
    approach = read_approach(phrase.reader, phrase.below)
    return limit_of(phrase.reader, phrase.reader.within(approach.name).product(phrase.rest), approach)


def _between(function: OfOne, low: Number, high: Number) -> Array:
    def at(end: Real, side: int) -> Array:
        with suppress(Singular):
            if abs(end) < INF:
                return function(end)
        return limit_at(function, real(end), side)

    inwards = 1 if real(low) < real(high) else -1
    return at(high, -inwards) - at(low, inwards)


BETWEEN = Operator("an evaluation bar", _between)


def evaluated(reader: Reader, body: Node, bar: Factor) -> Node:
    """`F(x)|_a^b`, or `F(x)|_{x=a}`."""
    below, above = bar.script("_"), bar.script("^")
    if below is None or bar.without("_^").scripts:
        raise Unreadable("an evaluation bar needs a value below it, and takes at most one above")
    settings = [chain for part in split(below, ",") if (chain := chain_of(part, "=")) and len(chain.sides) == 2]
    if len(settings) == len(split(below, ",")):
        names, values = tuple(variable_name(each.sides[0]) for each in settings), [each.sides[1] for each in settings]
    else:
        names, values = (_running_variable(reader, body, letters_in(below) | letters_in(above)),), [below]
    if above is None:
        return call(Lambda(names, body), *map(reader.read, values))
    top = chain.sides[-1] if (chain := chain_of(above, "=")) else above
    return BETWEEN(Lambda(names, body), reader.read(values[0]), reader.read(top))


def _running_variable(reader: Reader, body: Node, in_limits: set[str]) -> str:
    names = sorted(body.symbols - in_limits)
    undeclared = [name for name in names if not reader.knows(name)]
    usual = [name for name in ("x", "t", "u", "z", "y", "s", r"\theta") if name in names]
    if len(undeclared) == 1 or usual or len(names) == 1:
        return undeclared[0] if len(undeclared) == 1 else (usual or names)[0]
    raise Unreadable("name the variable under the evaluation bar, as in _{x=a}")


BAR = Usage("Calculus", r"[F(x)]_a^b F(x)|_{x=0}", "The change between two places; the value at one", "[x^2]_0^t = t^2")


@entry(".", BAR)
@entry("[", BAR, lambda p: p.below and (p.above or "=" in spell(p.below)), rank=Rank.UNMISTAKABLE)
def _evaluation(phrase: Phrase) -> Node:
    return evaluated(phrase.reader, phrase.reader.read(bare(phrase.head.atom).children[0]), phrase.head)

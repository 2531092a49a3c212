"""What dots stand for. The last term is the pattern: some whole number in it counts, and the first terms must fit."""

from collections.abc import Iterator
from itertools import combinations, count, pairwise
from typing import NamedTuple, cast

from ..core.env import MODE, Env, Form
from ..core.lists import Run
from ..core.nodes import Apply, Literal, Node, Operator, Symbol
from ..core.random import Quantity, Replacements, randoms_in
from ..core.registry import Usage, entry
from ..core.replacing import substitute
from ..core.values import Value
from ..numerics.matrix import Array, Matrix, Numeric, Unsized
from ..numerics.meter import meter
from ..numerics.numbers import close, divide, is_whole, magnitude, power, real, square_root, whole
from ..numerics.refusals import Inconclusive, TooLarge, Undefined, Unreadable
from ..numerics.roots import attempt
from ..numerics.series import infinite_sum
from ..numerics.shapes import as_matrix, from_rows
from .arithmetic import NEGATIVE, PLUS, POWER, TIMES
from .operands import named

TAIL = MODE + "tail"  # bound while an expansion is judged: the weight of the terms that it leaves out
COUNTERS = (Symbol, Literal, PLUS, TIMES, POWER)  # what may count, the likeliest first


class Gap(Form):
    """Dots that have not been made into a run."""

    def value(self, env: Env) -> Value:
        raise Undefined("dots need a term on each side")


GAP = Gap()
RUN = r"1 + 2 + \cdots + n = \frac{n(n+1)}{2}"
entry(r"\dots", Usage("Sums", r"x_1+\cdots+x_n n(n-1)\cdots1", "The last term is the pattern", RUN), scripts="")(
    lambda _: GAP
)


class Progression(NamedTuple):
    term: Node  # with the counter in place of `end`
    counter: str
    start: Node
    end: Node
    step: int
    alternating: bool
    skipped: int  # the terms printed before the run

    def at(self, env: Env, steps: int) -> Array:
        value = cast(Array, env.bind({self.counter: whole(env.value(self.start)) + steps * self.step}).value(self.term))
        return -value if self.alternating and (self.length(env) - steps) % 2 == 0 else value

    def length(self, env: Env) -> int:
        steps, left_over = divmod(whole(env.value(self.end)) - whole(env.value(self.start)), self.step)
        if left_over or steps < -1:
            raise Undefined("the dots do not reach their last term")
        return steps + 1

    def fits(self, env: Env, heads: list[Value | None]) -> bool:
        def same(steps: int, head: Value | None) -> bool:
            if head is None:
                return steps >= self.length(env)
            return close(*(from_rows([v]) if isinstance(v, list) else v for v in (self.at(env, steps), head)))  # type: ignore[arg-type]

        fitting = attempt(lambda: all(same(*each) for each in enumerate(heads[self.skipped :])))
        return bool(fitting) and attempt(self.length, env) is not None


def _counters(env: Env, term: Node) -> list[tuple[int, Node]]:
    """The parts of the term that are whole numbers, each with how unlikely it is to be the counter."""
    kinds = [(part.operator if isinstance(part, Apply) else type(part), part) for part in term.parts]
    return [(COUNTERS.index(kind), p) for kind, p in kinds if kind in COUNTERS and is_whole(attempt(env.value, p))]


def _templates(env: Env, last: Node, counter: str) -> Iterator[tuple[Node, Node]]:
    """The last term with some occurrences of one whole number made the counter, the likeliest first."""
    for _, part in sorted(dict.fromkeys(_counters(env, last)), key=lambda pair: pair[0]):
        places = range(last.parts.count(part))
        for size in range(len(places), 0, -1) if len(places) <= 4 else (len(places), len(places) // 2, 1):
            for chosen in list(combinations(places, size))[:20]:
                yield _with_counter(last, part, chosen, counter), part


def _with_counter(last: Node, part: Node, chosen: tuple[int, ...], counter: str) -> Node:
    seen = count()
    return last.rewritten(lambda other: (Symbol(counter) if next(seen) in chosen else other) if other == part else None)


def _progressions(env: Env, heads: tuple[Node, ...], last: Node, least: int) -> Iterator[Progression]:
    counter = f"#{len(last.all(Dotted))}"
    templates = list(_templates(env, last, counter))
    for skipped in range(len(heads) - least + 1 if last.symbols else 1):  # 1 + 2 + 4 + ... + 64 is not 1 and the evens
        printed = [part for _, part in _counters(env, heads[skipped])]
        starts = dict.fromkeys([*map(Literal, (1, 0)), *printed, *map(Literal, (2, 3))])
        signs = {bool(NEGATIVE.of(head)) for head in heads[skipped:]}
        for alternating in (False, True)[: len(signs)]:
            for step in (1, -1) if skipped == len(heads) - 1 else (1, -1, 2, -2):
                for term, end in templates:
                    yield from (Progression(term, counter, at, end, step, alternating, skipped) for at in starts)


def _progression(env: Env, owner: Node, heads: tuple[Node, ...], last: Node, endless: bool = False) -> Progression:
    """The one that the most printed terms fit. It is found at one point, and must fit at all."""
    values, key = [attempt(env.value, head) for head in heads], (owner.identity, "progression")
    known = cast(Progression | None, env.problem.notes.get(key))
    if known is None:
        found = (each for each in _progressions(env, heads, last, 2 if endless else 1) if each.fits(env, values))
        known = next((each for each in found if not endless or each.length(env) == len(heads) - each.skipped + 1), None)
    elif not known.fits(env, values):
        known = None
    if known is None:
        env.value(last)
        raise Undefined("the terms printed before the dots do not fit the pattern of the last")
    env.problem.notes[key] = known
    return known


class Dotted(Form):
    """The terms before dots, and the one after them."""

    heads: tuple[Node, ...]
    last: Node

    def _run(self, env: Env, progression: Progression) -> Run:
        if progression.length(env) * 4 > meter.left:
            raise TooLarge("the dots stand for too many terms")
        later = (progression.at(env, steps) for steps in range(progression.length(env)))
        return Run([*map(env.value, self.heads[: progression.skipped]), *later])  # type: ignore[list-item]

    def value(self, env: Env) -> Run:
        return self._run(env, _progression(env, self, self.heads, self.last))

    def on_random(self, env: Env) -> Run:
        """The pattern is found with a different number standing for each variable."""
        factors = [f for x in randoms_in(list(env.bound.values())) for monomial in x.terms for f in monomial]
        numbers: Replacements = {each: square_root(at + 101) / 20 for at, each in enumerate(dict.fromkeys(factors))}
        plain = Env(env.point, {name: substitute(x, numbers) for name, x in env.bound.items()})
        return self._run(env, _progression(plain, self, self.heads, self.last))


def spliced(items: list[Node]) -> list[Node]:
    """The items, with those before dots and the one after them made into a run."""
    while GAP in items:
        at = items.index(GAP)
        if at in (0, len(items) - 1) or items[at + 1] == GAP:
            raise Unreadable("dots need a term on each side")
        if items[at - 1] == items[at + 1]:
            raise Unreadable("dots between equal terms do not say how many there are")
        start = max((index + 1 for index in range(at) if isinstance(items[index], Dotted)), default=0)
        items = [*items[:start], Dotted(tuple(items[start:at]), items[at + 1]), *items[at + 2 :]]
    return items


class Series(Form):
    """A sum that ends in dots, with the `sign` before them."""

    terms: tuple[Node, ...]
    sign: str

    def value(self, env: Env) -> Quantity:
        if GAP in self.terms[:-1] and TAIL not in env.bound:  # the general term is printed, with a counter of its own
            return _with_general_term(env, self.terms[: self.terms.index(GAP)], self.terms[self.terms.index(GAP) + 1])
        if TAIL in env.bound:
            return sum(terms := [*map(env.quantity, self.terms)]) + terms[-1] * env.real(Symbol(TAIL))
        values = [env.numeric(term) for term in self.terms]
        if len(values) >= 3 and all(attempt(real, value) for value in values[-3:]):
            ratios = [real(divide(b, a)) for a, b in pairwise(values[-3:])]
            if close(*ratios):
                return sum(values) + infinite_sum(lambda steps: values[-1] * power(ratios[0], steps), 1)
        if not magnitude(values[-1]):
            return sum(values)
        try:
            progression = _progression(env, self, self.terms[:-1], self.terms[-1], endless=True)
        except Undefined:
            raise Inconclusive("the terms before the dots show no pattern; write the series with \\sum") from None
        return sum(values[: progression.skipped]) + infinite_sum(lambda steps: progression.at(env, steps), 0)


def _with_general_term(env: Env, heads: tuple[Node, ...], general: Node) -> Numeric:
    name = next((name for name in "nkjm" if name in general.symbols), "n")
    values = [env.numeric(head) for head in heads]
    for skipped in range(len(heads)):
        for start in range(4):
            terms = (attempt(env.bind({name: start + k}).numeric, general) for k in count())
            if all(term is not None and close(term, head) for head, term in zip(values[skipped:], terms, strict=False)):
                return sum(values[:skipped]) + infinite_sum(lambda k: env.bind({name: k}).numeric(general), start)
    raise Undefined("the terms printed before the dots do not fit the general term")


class Remainder(Form):
    """O(size) if it is only `bounded` by the size, or else o(size)."""

    size: Node
    bounded: bool

    def value(self, env: Env) -> Quantity:
        if TAIL not in env.bound:
            raise Undefined("O(...) can only be a term of an equation")
        return env.quantity(self.size) * env.real(Symbol(TAIL))


def _plus_remainder(value: Numeric, size: Numeric) -> Numeric:
    """Beside an array, O(h) stands in every entry."""
    of_entries = isinstance(value, Matrix | Unsized) and not isinstance(size, Matrix | Unsized)
    return as_matrix(value).map(lambda entry: entry + size) if of_entries else value + size


PLUS_REMAINDER = Operator("a sum", _plus_remainder, polynomial=True)
ORDER = Usage("Calculus", r"O(h^2) o(h) +\cdots", "What is left, as the variable shrinks", "e^x = 1 + x + O(x^2)")
named(r"O \mathcal{O}", lambda size: Remainder(size, True), ORDER, letter=True)
named("o", lambda size: Remainder(size, False), ORDER, letter=True)

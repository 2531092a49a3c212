"""What dots stand for. The last term is the pattern: some whole number in it counts, and the first terms must fit."""

from collections.abc import Iterator
from itertools import combinations, count, pairwise
from typing import Any, NamedTuple

from workings.equations.errors import Inconclusive, TooLarge, Undefined
from workings.equations.evaluate import Env, form
from workings.equations.numerics.matrix import from_rows
from workings.equations.numerics.meter import meter
from workings.equations.numerics.numbers import close, divide, is_whole, magnitude, power, real, whole
from workings.equations.numerics.roots import attempt
from workings.equations.numerics.series import infinite_sum
from workings.equations.operators.arrays import Run
from workings.equations.tree import Node, number, rewrite, symbol, walk

TAIL = "#tail"  # bound while an expansion is judged: the weight of the terms that it leaves out
COUNTERS = ("symbol", "number", "plus", "times", "power")


class Pattern(NamedTuple):
    term: Node  # with the counter in place of `end`
    counter: str
    start: Node
    end: Node
    step: int
    alternating: bool
    skipped: int  # the terms printed before the run

    def at(self, env: Env, steps: int) -> Any:
        value = env.bind({self.counter: whole(env.value(self.start)) + steps * self.step}).value(self.term)
        return -value if self.alternating and (self.length(env) - steps) % 2 == 0 else value

    def length(self, env: Env) -> int:
        steps, left_over = divmod(whole(env.value(self.end)) - whole(env.value(self.start)), self.step)
        if left_over or steps < -1:
            raise Undefined("the dots do not reach their last term")
        return steps + 1

    def fits(self, env: Env, heads: list[Any]) -> bool:
        def same(steps: int, head: Any) -> bool:
            if head is None:
                return steps >= self.length(env)
            return close(*(from_rows([v]) if isinstance(v, list) else v for v in (self.at(env, steps), head)))

        fitting = attempt(lambda _: all(same(*each) for each in enumerate(heads[self.skipped :])), None)
        return bool(fitting) and attempt(self.length, env) is not None


def _templates(env: Env, last: Node, counter: str) -> Iterator[tuple[Node, Node]]:
    """The last term with some occurrences of one whole number made the counter, the likeliest first."""
    parts = [part for part in walk(last) if part.op in COUNTERS]
    for part in sorted(dict.fromkeys(parts), key=lambda part: COUNTERS.index(part.op)):
        if not is_whole(attempt(env.value, part)):
            continue
        places = range(parts.count(part))
        for size in range(len(places), 0, -1) if len(places) <= 4 else (len(places), len(places) // 2, 1):
            for chosen in list(combinations(places, size))[:20]:
                yield _with_counter(last, part, chosen, counter), part


def _with_counter(last: Node, part: Node, chosen: tuple[int, ...], counter: str) -> Node:
    seen = count()
    return rewrite(last, lambda other: (symbol(counter) if next(seen) in chosen else other) if other == part else None)


def _patterns(env: Env, heads: tuple[Node, ...], last: Node, least: int) -> Iterator[Pattern]:
    counter = f"#{sum(part.op == 'run' for part in walk(last))}"
    templates = list(_templates(env, last, counter))
    for skipped in range(len(heads) - least + 1):
        printed = [part for part in walk(heads[skipped]) if part.op in COUNTERS and is_whole(attempt(env.value, part))]
        starts = dict.fromkeys([*map(number, (1, 0)), *printed, *map(number, (2, 3))])
        alone = skipped == len(heads) - 1
        signs = [head.op == "negative" for head in heads[skipped:]]
        for alternating in (False, True) if len(set(signs)) > 1 else (False,):
            for step in (1, -1) if alone else (1, -1, 2, -2):
                for term, end in templates:
                    yield from (Pattern(term, counter, start, end, step, alternating, skipped) for start in starts)


def _pattern(env: Env, heads: tuple[Node, ...], last: Node, endless: bool = False) -> tuple[Pattern, list[Any]]:
    """The pattern that the most printed terms fit, and the values of the terms before it."""
    values = [attempt(env.value, head) for head in heads]
    notes = env.point.problem.notes
    known = notes.get((id(heads), "pattern"))
    if known is None or not known.fits(env, values):
        found = (each for each in _patterns(env, heads, last, 2 if endless else 1) if each.fits(env, values))
        if endless:
            found = (each for each in found if each.length(env) == len(heads) - each.skipped + 1)
        pattern = None if known else next(found, None)
        if pattern is None:
            env.value(last)
            raise Undefined("the terms printed before the dots do not fit the pattern of the last")
        known = notes[id(heads), "pattern"] = pattern
    return known, [env.value(head) for head in heads[: known.skipped]]


@form("run")
def _run(env: Env, heads: tuple[Node, ...], last: Node) -> Run:
    pattern, before = _pattern(env, heads, last)
    if pattern.length(env) * 4 > meter.left:
        raise TooLarge("the dots stand for too many terms")
    return Run([*before, *(pattern.at(env, steps) for steps in range(pattern.length(env)))])


@form("expansion")
def _expansion(env: Env, terms: tuple[Node, ...], _sign: str) -> Any:
    """A sum that ends in dots."""
    if not terms:
        raise Undefined("dots need a term before them")
    if TAIL in env.bound:
        values = [env.value(term) for term in terms]
        return sum(values) + values[-1] * env.bound[TAIL]
    notes = env.point.problem.notes
    gap = next((at for at, term in enumerate(terms) if term.op == "dots"), None)
    heads = notes.setdefault((id(terms), "heads"), terms[: -1 if gap is None else gap])
    if gap is not None:  # the general term is printed, with a counter of its own
        return _with_general_term(env, heads, terms[gap + 1])
    values = [env.value(term) for term in terms]
    if len(values) >= 3 and all(attempt(real, value) for value in values[-3:]):
        ratios = [divide(b, a) for a, b in pairwise(values[-3:])]
        if close(*ratios):
            return sum(values) + infinite_sum(lambda steps: values[-1] * power(ratios[0], steps), 1)
    if not magnitude(values[-1]):
        return sum(values)
    try:
        pattern, before = _pattern(env, heads, terms[-1], endless=True)
    except Undefined:
        raise Inconclusive("the terms before the dots show no pattern; write the series with \\sum") from None
    return sum(before) + infinite_sum(lambda steps: pattern.at(env, steps), 0)


def _with_general_term(env: Env, heads: tuple[Node, ...], general: Node) -> Any:
    name = next((name for name in "nkjm" if symbol(name) in walk(general)), "n")
    values = [env.value(head) for head in heads]
    for skipped in range(len(heads)):
        for start in range(4):
            terms = (attempt(env.bind({name: start + k}).value, general) for k in count())
            if all(term is not None and close(term, head) for head, term in zip(values[skipped:], terms, strict=False)):
                return sum(values[:skipped]) + infinite_sum(lambda k: env.bind({name: k}).value(general), start)
    raise Undefined("the terms printed before the dots do not fit the general term")


@form("big O")
@form("little o")
def _remainder(env: Env, size: Node) -> Any:
    if TAIL not in env.bound:
        raise Undefined("O(...) can only be a term of an equation")
    return env.value(size) * env.bound[TAIL]

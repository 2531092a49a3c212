"""max, min, sup, inf, arg max and arg min over a set, perhaps with constraints."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice, product
from math import prod

from gmpy2 import mpfr

from ..core.env import Env, Form
from ..core.lists import over_entries
from ..core.names import label
from ..core.nodes import ZERO, Lambda, Node, Symbol
from ..core.parts import chain_of, letters_in
from ..core.random import NeedsOutcome, Process, Quantity
from ..core.readings import other_way
from ..core.registry import Phrase, Reader, Usage, entry
from ..core.sets import Arrays, Countable, Domain, Interval, narrowed_by
from ..core.syntax import Chain, Term
from ..numerics.matrix import Array
from ..numerics.meter import Real, bits, chose, meter, precision, spend, tiny, tolerance, traced
from ..numerics.minimise import descend, dip_towards, grid, local_minima
from ..numerics.numbers import INF, chop, close, distance, magnitude, real
from ..numerics.refusals import Inconclusive, Singular, Undefined, Unreadable
from ..numerics.roots import attempt
from ..numerics.shapes import entries_of, vector
from .brackets import extreme
from .limits import declared_set, limit_at, variable_name
from .logic import ORDERS, Relation, atoms, bounds_on
from .sets import INTEGERS, INTERVAL, REALS
from .sums import finite_terms, index_set, indexes, variables_under

Found = list[tuple[Array, Real]]  # places with their costs, the best first
Cost = Callable[..., Real]
Allowed = Callable[..., bool]
MOST_INTEGERS = 400
WHOLE = "under an optimum, i, j, k, m and n are read as whole numbers; for a real one, write its set"


class Optimum(Form):
    kind: str
    goal: Lambda
    sets: tuple[Node | None, ...]
    tests: tuple[Lambda, ...]

    def _allowed(self, env: Env) -> Allowed:
        checks = [env.function(test) for test in self.tests]
        return lambda *place: all(check(*place) for check in checks)

    def _narrowed(self, env: Env, line: Interval) -> Interval:
        """Under `x > 0` the line has an open end, where no optimum is attained."""
        variable = Symbol(self.goal.names[0])
        for order, bound in bounds_on(variable, (test.body for test in self.tests)):
            if variable.name not in env.names_in(bound):
                line = narrowed_by(line, order, env.real(bound))
        return line

    def value(self, env: Env) -> Array:
        sign, function = 1 if self.kind.endswith(("min", "inf")) else -1, env.function(self.goal)
        domains = [env.domain(among) if among else None for among in self.sets]

        def cost(*place: Array) -> Real:
            return sign * real(function(*place))

        equations = any(isinstance(test.body, Relation) and test.body.kind == "=" for test in self.tests)
        found: Sequence[tuple[Array, Real]]
        if all(domain is None or isinstance(domain, Countable) for domain in domains):
            found = _discrete(cost, self._allowed(env), [each for each in domains if isinstance(each, Countable)])
        elif len(domains) == 1 and isinstance(domains[0], Interval) and not equations:
            line = self._narrowed(env, domains[0])
            found = _on_a_line(cost, self._allowed(env), line, attained=self.kind not in ("sup", "inf"))
        else:
            found = _in_space(env, cost, domains, self.tests)
        if not found:
            raise Undefined("the optimum is over an empty set")
        (place, value), *others = found
        for other, tie in others if self.kind.startswith("arg") else ():
            if close(tie, value) and distance(other, place) > tiny(12) * (magnitude(place) + tiny(12)):
                raise Undefined(f"the {self.kind} is not unique")
        return place if self.kind.startswith("arg") else sign * value

    def on_random(self, env: Env) -> Quantity:
        name, *others = sorted(env.names_in(self).intersection(env.uncertain or ()))
        sign = 1 if self.kind in ("max", "sup") else -1
        if self.kind.startswith("arg") or len(self.sets) > 1:
            raise NeedsOutcome
        if not others and isinstance(process := env.bound[name], Process) and (end := self._from_zero_to()):
            return sign * process.maximum(
                lambda path, s: sign * env.bind({name: path}).function(self.goal)(s), env.real(end)
            )
        terms = finite_terms(env, env.function(self.goal), self.sets[0], self._allowed(env))
        return extreme(sign, terms)

    def _from_zero_to(self) -> Node | None:
        """The t of 0 ≤ s ≤ t, of s ≤ t or of s ∈ [0, t]."""
        time, tests = Symbol(self.goal.names[0]), [test.body for test in self.tests]
        bounds = [test for test in tests if test != Relation(r"\leq", ZERO, time)]
        if (ends := INTERVAL.of(self.sets[0])) and not tests:
            return ends[1] if ends[0] == ZERO else None
        end = bounds[0].children[-1] if ends and len(bounds) == 1 else None
        return end if end and bounds[0] == Relation(r"\leq", time, end) else None


def _discrete(cost: Cost, allowed: Allowed, domains: list[Countable]) -> Found:
    """With no domains, over the entries of the arrays in the cost."""
    found: Found = []
    if not domains:
        found += [pair for pair in over_entries(lambda index: cost(index) if allowed(index) else INF) if pair[1] < INF]
    sizes = [MOST_INTEGERS if domain.size == INF else int(domain.size) for domain in domains]
    spend(prod(sizes))
    lines = [list(islice(domain.members(), size)) for domain, size in zip(domains, sizes, strict=True)]
    if len(domains) == 1 and domains[0].size == INF:
        lines[0][:0] = {int(mark) for mark in meter.landmarks if domains[0].contains(mark)}.difference(lines[0])
    for place in product(*lines) if domains else ():
        spend(5)
        found += [(vector(place), cost(*place))] if allowed(*place) else []
    last = found[-1:]
    found.sort(key=lambda pair: pair[1])
    if any(each.size == INF for each in domains) and found and close(found[0][1], last[0][1]) and allowed(*place):
        raise Inconclusive("an optimum over the integers is not among the first few hundred")
    if found:
        chose(str(found[0][0]))
    return found


def _on_a_line(cost: Cost, allowed: Allowed, domain: Interval, attained: bool) -> list[tuple[Real, Real]]:
    def guarded(place: Real) -> Real:
        value = attempt(traced, lambda: cost(place) if allowed(place) else INF)
        return INF if value is None else value[0]

    accuracy, marks = tolerance(), filter(domain.contains, {domain.low, domain.high, *meter.landmarks})
    places = sorted([*grid(domain.low, domain.high), *marks])
    found = local_minima(guarded, places, accuracy)
    for far in (place for place, end in ((places[0], domain.low), (places[-1], domain.high)) if abs(end) == INF):
        if found and _levels_off(guarded, *found[0], far):
            found[0] = far, found[0][1]
    if found and not places[1] < real(found[0][0]) < places[-2]:
        end, inner = (domain.low, places[2]) if real(found[0][0]) <= places[1] else (domain.high, places[-3])
        if not domain.contains(end):
            if dip := dip_towards(guarded, end, inner):
                return local_minima(guarded, dip, accuracy)
            if attained:
                raise Singular("the optimum is not attained in the set")
            return [(end, real(limit_at(cost, end, 1 if end == domain.low else -1)))]
    if found and abs(found[0][1]) <= abs(guarded(found[0][0] * (1 + 16 * accuracy)) - found[0][1]) < INF:
        found[0] = (found[0][0], mpfr(0))
    return found


def _levels_off(cost: Cost, place: Real, value: Real, far: Real) -> bool:
    """Whether the cost stays the same from the place on only for want of digits, as tanh does."""
    meter.faint = False
    return cost(place) == value and meter.faint and cost(far) == value


def _in_space(env: Env, cost: Cost, domains: list[Domain | None], tests: tuple[Lambda, ...]) -> Found:
    """From a few starts, with constraints and the bounds of the domain as ever steeper penalties."""
    shapes = [domain if isinstance(domain, Arrays) else Arrays(domain or Domain(), 1, 1) for domain in domains]
    if not all(isinstance(shape.entry, Interval) for shape in shapes):
        raise Unreadable("an optimum over several variables needs each to be real")
    ranges = [s.entry for s in shapes for _ in range(s.height * s.width) if isinstance(s.entry, Interval)]

    def unpacked(flat: list[Real]) -> list[Array]:
        rest = iter(flat)
        return [shape.filled(lambda: next(rest)) for shape in shapes]

    def violations(flat: list[Real]) -> list[Real]:
        excess = [max(0, within.low - x, x - within.high) for x, within in zip(flat, ranges, strict=True)]
        for test in tests:
            if not isinstance(test.body, Relation) or (kind := test.body.kind) not in ("=", *ORDERS):
                raise Unreadable("a constraint must be an equation or an inequality")
            left, right = test.body.sides(env.bind(dict(zip(test.names, unpacked(flat), strict=True))))
            gaps = entries_of(right - left if kind in (">", r"\geq") else left - right)
            excess += gaps if kind == "=" else [max(0, real(gap)) for gap in gaps]
        return excess

    def penalised(weight: Real) -> Callable[[list[Real]], Real]:
        def objective(flat: list[Real]) -> Real:
            value = attempt(cost, *unpacked(flat))
            return INF if value is None else value + weight * sum(gap**2 for gap in traced(violations, flat)[0])

        return objective

    accuracy, found = tolerance(), []
    bounded = bool(tests) or any(within.low > -INF or within.high < INF for within in ranges)
    weights = [2**digits for digits in (0, 2, 5, 9, 16, 30, bits() // 3 + 10)] if bounded else [0]
    for start in range(3 if tests else 2):
        rng = env.point.rng(f"start {start}")
        flat = [within.draw(rng, "typical", rng.random() < 0.5) for within in ranges]
        scale = abs(cost(*unpacked(flat))) / sum(x * x for x in flat) + tiny(8)
        with precision(2 * bits()):
            for weight in weights[:-1]:
                with suppress(Undefined):  # a gentle penalty may not hold the search in
                    flat, _ = descend(penalised(scale * weight), flat, tiny(12))
            flat, _ = descend(penalised(scale * weights[-1]), flat, accuracy)
            if max(map(abs, violations(flat))) > accuracy * 2**10:
                raise Inconclusive("the search for an optimum does not meet its constraints")
            places = unpacked(flat := entries_of(chop(vector(flat), accuracy * magnitude(vector(flat)))))
            found.append((places[0] if len(places) == 1 else vector(flat), cost(*places)))
    (place, least), (other, next_least), *_ = found = sorted(found, key=lambda pair: pair[1])
    if distance(place, other) < tiny(12) and next_least - least > 64 * accuracy * (abs(least) + scale):
        raise Inconclusive("the search for an optimum does not settle, as at the point of a cone")
    return found


def _is_narrowed(reader: Reader, name: str) -> bool:
    """Whether a word, or a condition on it alone, restricts the symbol. Only a bound on a real number is used."""
    scope = reader.scope
    own = [each for each in scope.conditions if each.names == {name} and not each.word]
    used = INTERVAL.of(declared_set(reader, name) or REALS)
    unused = [each for each in own if not (used and chain_of(each.syntax, *ORDERS, r"\neq"))]
    return bool(unused or scope.words(name) - {"unknown", "integer", "nonzero"})


def _constrained(reader: Reader, chain: Chain, in_body: set[str]) -> list[str]:
    """The variables of `\\|u\\| = 1` or `x + 2y = 5`: those on the left that the body uses."""
    if len(chain.sides) > 2 and label(chain.sides[1]):
        return [variable_name(chain.sides[1])]
    names = dict.fromkeys(symbol.name for symbol in reader.read(chain.sides[0]).all(Symbol))
    free = [name for name in names if not reader.scope.definition(name)]
    return [name for name in free if name in in_body] or free


WRITTEN = r"\max_x \min_{x\in[0,1]} \sup \arg\min_{\mathbf{w}} \max_{\|u\|=1}"
OPTIMA = Usage("Calculus", WRITTEN, "Over the declared domain", r"\operatorname*{arg\,min}_x (x - a)^2 = a")


@entry(r"\max \min \sup \inf \argmax \argmin", OPTIMA, lambda phrase: phrase.below, "_^")
def _optimum(phrase: Phrase) -> Node:
    reader, below = phrase.reader, phrase.below
    if phrase.above:
        start = chain_of(below, "=")
        below = start and Chain((start.sides[1], start.sides[0], phrase.above), (r"\leq", r"\leq"))
    variables, conditions = variables_under(reader, below) if below else ({}, [])
    if conditions and not variables:
        variables = dict.fromkeys(_constrained(reader, conditions[0], letters_in(Term(tuple(phrase.rest)))))
    if not variables:
        raise Unreadable(f"name the variables under {phrase.name}, as in _{{x : x > 0}}")
    inner, names = reader.within(*variables), tuple(variables)
    body, sets = inner.product(phrase.rest), []
    if not conditions and (narrowed := [n for n in names if not variables[n] and _is_narrowed(reader, n)]):
        raise Unreadable(f"the Given lines narrow {narrowed[0]}; write its set or its constraint under {phrase.name}")
    for name, among in variables.items():
        if r"\mathbf" in name and not (among or reader.knows(name)):
            raise Unreadable(f"nothing says how long {name} is; declare it, or write its set under {phrase.name}")
        by_letter = name in "ijkmn" and not reader.scope.declaration(name)
        counts = indexes(name, body) or (by_letter and not other_way(WHOLE))
        between = any(len(chain.sides) == 3 and label(chain.sides[1]) == name for chain in conditions)
        if among is None and (counts or (between and INTEGERS.of(declared_set(reader, name)))):
            sets.append(index_set(reader, name, conditions, body))
        else:
            sets.append(among or (None if between else declared_set(reader, name)) or REALS)
    if None in sets and not (conditions or phrase.name.startswith(r"\arg")):  # over i and j, one after the other
        for name, among in zip(names[:0:-1], sets[:0:-1], strict=True):
            body = Optimum(phrase.name[1:], Lambda((name,), body), (among,), ())
        names, sets = names[:1], sets[:1]
    if None in sets and names[1:]:
        raise Unreadable(f"write the range of each index under {phrase.name}")
    links = list(atoms(map(inner.read, conditions)))
    return Optimum(phrase.name[1:], Lambda(names, body), tuple(sets), tuple(Lambda(names, link) for link in links))

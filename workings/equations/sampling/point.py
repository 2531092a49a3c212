"""Seeded values for the symbols of a claim. The first points are typical or at the edges; later ones go far out."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from gmpy2 import mpq

from ..core.env import Env, Sample, kept
from ..core.lists import Listed
from ..core.names import printed
from ..core.nodes import Literal, Node, Symbol
from ..core.problem import Problem, Variable
from ..core.sets import WILD, Arrays, Complexes, Domain, Empty, Finite, Functions, Integers, Interval, narrowed_by
from ..core.values import Value
from ..notation.logic import bounds_on
from ..numerics.matrix import Array
from ..numerics.meter import Number, Real, bits, meter, spend
from ..numerics.numbers import real, show, whole
from ..numerics.refusals import Inconclusive, Undefined
from ..numerics.roots import attempt
from ..numerics.shapes import as_matrix, vector
from ..numerics.smooth import RandomFunction
from . import words

OPENING = ("typical", "typical", "low", "high", "typical", "typical")
EXTREMES = [("wide", True), ("tiny", False), ("wide", False), ("low", False), ("high", True), ("tiny", True)]
EXTREMES += [("huge", True), ("huge", False)]
HALVES = (0b010011, 0b100110, 0b010101, 0b101001)  # the half that each symbol takes in turn, so all signs meet
SQUARE = 4  # at this point all sizes are equal
MIDDLE = 5  # at this one the arrays are large, and their indices lie apart and away from the ends
# At these points a generic random variable has values of these sizes.
EXTREME_SCALES: dict[int, Real] = {6: 10**4, 7: -(10**4), 8: mpq(1, 10**4)}
MOST_POINTS = LOPSIDED = 36  # past the ordinary points, a probability space has very uneven chances
MOST_KEPT = 20_000
_DRAWN: dict[object, tuple[Value, bool, int]] = {}  # each value with whether it is extreme, and the work of drawing it


class Point(Sample):
    """Values are drawn when first asked for, and are the same at every precision."""

    def __init__(self, problem: Problem, seed: int, index: int, attempt: int = 0) -> None:
        super().__init__(problem, index, attempt)
        self.seed = seed
        self.placed: dict[str, Value] = {}  # values that a search or a probe put here
        self.spare = False  # an extra point: passed over if singular or too hard
        self.special = False  # a zero, a tie or the like: passed over only if it is hard to compute at
        self.wild = problem.generic and index in EXTREME_SCALES  # rounding may get in the way

    @property
    def env(self) -> Env:
        return Env(self)

    def rng(self, label: str) -> Random:
        spend(30)
        return Random(f"{self.seed} {self.index} {self.attempt} {label}")

    def moved(self, values: Mapping[str, Value]) -> Point:
        """Outcomes are drawn again, as their distributions may have moved too."""
        other = type(self)(self.problem, self.seed, self.index, self.attempt)
        fixed = (
            {name: x for name, x in self.values.items() if not self.problem.is_random(name)}
            if self.problem.random
            else self.values
        )
        other.values, other.placed = {**fixed, **values}, {**self.placed, **values}
        other.wild, other.spare, other.tightness, other.collapse = self.wild, self.spare, self.tightness, self.collapse
        return other

    def value(self, name: str) -> Value:
        if name not in self.values:
            if name not in self.problem.variables:
                raise Undefined(f"{printed(name)} has no value here")
            self.values[name] = self._drawn(self.problem.variables[name])
        return self.values[name]

    def numbers(self, name: str) -> Array | Listed:
        return self.value(name)  # type: ignore[return-value]  # for a name that is no function

    def domain(self, name: str, env: Env | None = None) -> Domain:
        """It is kept for the next point, if it depends on whole numbers alone."""
        if (name,) in (known := self.problem.domains):
            return known[name,]
        variable, env = self.problem.variables[name], env or self.env
        sizes = [env.lookup(each) if each in self.problem.sizes else None for each in variable.domain.symbols]
        if (key := (name, *sizes)) in known:
            return known[key]
        domain = _signed(env.domain(variable.domain), variable.words)
        if all(type(size) is int for size in sizes):
            known[key] = domain
        return domain

    def allows(self, name: str) -> bool:
        """Whether the value still lies in its domain, after it or another was moved."""
        variable = self.problem.variables[name]
        reshaped = variable.domain.symbols and not self.env.names_in(variable.domain).isdisjoint(self.placed)
        if variable.random or not (name in self.placed or (reshaped and {*variable.words} <= {"unknown"})):
            return True
        value = self.numbers(name)
        members = value if isinstance(value, Listed) else [value]
        return callable(value) or (all(map(self.domain(name).contains, members)) and words.fits(value, variable.words))

    def describe(self) -> str:
        shown = {name: self.values[name] for name in self.problem.sampled if name in self.values}
        values = [f"{printed(name)} = {show(value)}" for name, value in shown.items() if not callable(value)]
        return ", ".join([self.collapse.description, *values] if self.collapse else values)

    def style(self, position: int, rng: Random) -> tuple[str, bool]:
        if self.attempt > 2:
            return rng.choice(("typical",) * 6 + ("low", "high", "wide") * (self.attempt > 8)), rng.random() < 0.5
        if self.index < len(OPENING):
            return OPENING[self.index], bool(HALVES[position % 4] >> self.index & 1)
        turn, focus = divmod(self.index - len(OPENING), max(len(self.problem.sampled), 1))
        if focus == position and turn < len(EXTREMES):
            return EXTREMES[turn]
        return rng.choice(("typical",) * 8 + ("low", "high")), rng.random() < 0.5

    def _drawn(self, variable: Variable) -> Value:
        """Many claims draw the same value, so it is kept, with its cost: no verdict depends on what came before."""
        if variable.outcome:
            return self.env.value(variable.outcome)
        name, sampled = variable.name, self.problem.sampled
        position = sampled.index(name) if name in sampled else len(sampled)
        domain = self.domain(name) if variable.span else self.bounded(name)
        ends = [whole(self.env.value(end)) for end in variable.span]
        role = name, variable.words, domain.key, name in self.problem.sizes, position, len(sampled), *ends
        if (key := (type(self), self.seed, self.index, self.attempt, bits(), role)) in _DRAWN:
            value, wild, work = _DRAWN[key]
            spend(work)
        else:
            if len(_DRAWN) > MOST_KEPT:
                _DRAWN.clear()
            before, was_wild, self.wild = meter.left, self.wild, False
            value = self._draw(variable, domain, position, ends)
            _DRAWN[key], wild, self.wild = (value, self.wild, before - meter.left), self.wild, was_wild
        self.wild |= wild
        return value

    def _draw(self, variable: Variable, domain: Domain, position: int, ends: list[int]) -> Value:
        name, rng = variable.name, self.rng(variable.name)
        if isinstance(domain, Functions):
            return self._draw_function(variable, domain, rng)
        style, upper = self.style(position, rng)
        value: Array | Listed
        if ends:
            value = self._draw_list(variable, domain, rng, style, *ends)
        else:
            value = self._draw_one(name, domain, rng, style, upper, position)
            value = words.shape(value, variable.words, singular=self.index % 2 == 1) if variable.words else value
        strays = variable.words and not isinstance(value, Listed) and not domain.contains(value)
        if strays or (variable.words and not words.fits(value, variable.words, shaped=True)):
            raise Empty(f"no value of {printed(name)} is {' and '.join(variable.words)}")
        return value

    def _draw_function(self, variable: Variable, domain: Functions, rng: Random) -> RandomFunction:
        """In turn it has a kink, unless it is smooth; and once it is straight, if it is only convex or concave."""
        traits, target = set(variable.words), domain.target
        bent = not traits.isdisjoint(("convex", "concave"))
        if isinstance(target, Complexes):
            raise Inconclusive("a function with complex values cannot be drawn; define one from two real functions")
        if "non-negative" in traits or (isinstance(target, Interval) and target.low >= 0):
            traits.add("positive")
        if "nonzero" in traits and "positive" not in traits:
            traits.add("negative" if "concave" in traits or (self.index % 3 == 1 and not bent) else "positive")
        if (bent or "continuous" in traits) and "smooth" not in traits and self.index % 2:
            traits.add("kinked")
        if bent and "strictly" not in traits and self.index == SQUARE:
            traits.add("affine")
        shape = (target.height, target.width) if isinstance(target, Arrays) else (1, 1)
        return RandomFunction(rng, traits, shape, isinstance(domain.source, Arrays))

    def bounded(self, name: str) -> Domain:
        domain, known = self.domain(name), self.problem.domains
        if not self.problem.conditions or not isinstance(domain, Interval | Integers):
            return domain
        if (key := (domain.key, name)) in known:
            return known[key]
        bounds = kept(self.problem.notes, (name, "bounds"), lambda: _bounds(self.problem, name))
        for order, other in bounds:
            if (bound := attempt(self.env.real, other)) is not None:
                domain = narrowed_by(domain, order, bound)
        if all(isinstance(other, Literal) for _, other in bounds):
            known[key] = domain
        return domain

    def _draw_one(self, name: str, domain: Domain, rng: Random, style: str, upper: bool, position: int) -> Array:
        if isinstance(domain, Finite) and self.attempt == 0 and position < 2 and domain.listed:
            return domain.listed[self.index // len(domain.listed) ** position % len(domain.listed)]
        if isinstance(domain, Integers):
            return self.draw_integer(name, domain, rng, style, upper, position)
        self.wild |= style in WILD
        return domain.draw(rng, style, upper)

    def draw_integer(self, name: str, domain: Integers, rng: Random, style: str, upper: bool, position: int) -> Number:
        if name in self.problem.sizes and (self.index or self.attempt or domain.size > 12):
            turn = self.index + self.attempt + position * (self.index != SQUARE or self.attempt > 0)
            steps = ((2, 1, 3) if domain.low < 2 else (1, 0, 2))[turn % 3]
            style = "high" if self.index == MIDDLE and self.attempt == 0 else style
            steps = {"typical": steps, "low": 0, "wide": 11, "huge": 19}.get(style, 4 if domain.low < 2 else 2)
            self.wild |= steps > 10 and self.attempt <= 2
            return domain.nth(rng.randint(0, 5) if self.attempt > 2 else steps)
        if self.index in (0, MIDDLE) and self.attempt == 0 and domain.size <= 12:
            return domain.nth((domain.size - 1) // 2 + position % 2 * (domain.size > 3))
        if style == "typical" and self.attempt == 0 and position == 0:
            ladder = {0: rng.randint(3, 6), 1: 1, 4: 2, 5: rng.randint(7, 10)}
            return domain.nth(ladder.get(self.index, MOST_POINTS - self.index + 2), upper)
        value = real(domain.draw(rng, style, upper))
        self.wild |= abs(value) > 60 and style != "low" and (style in WILD or domain.size > 1000)
        return value

    def _draw_list(self, variable: Variable, domain: Domain, rng: Random, style: str, first: int, last: int) -> Listed:
        if last < first:
            raise Empty("a list is empty")
        self.wild |= style in WILD
        if not isinstance(domain, Arrays):
            numbers = words.shape(Arrays(domain, last - first + 1, 1).draw(rng, style, True), variable.words)
            return Listed(first, as_matrix(numbers).entries)
        members = [domain.draw(rng, style, True) for _ in range(first, last + 1)]
        if domain.width > 1 or words.OF_ALL.isdisjoint(variable.words):
            return Listed(first, [words.shape(member, variable.words) for member in members])
        return Listed(
            first, map(vector, as_matrix(words.shape(words.as_array(Listed(first, members)), variable.words)).columns)
        )


def _signed(domain: Domain, said: tuple[str, ...]) -> Domain:
    if "positive" not in said and "non-negative" not in said:
        return domain
    if isinstance(domain, Arrays):
        return Arrays(_signed(domain.entry, said), domain.height, domain.width)
    return domain.above(0, "positive" not in said) if isinstance(domain, Interval | Integers) else domain


def _bounds(problem: Problem, name: str) -> list[tuple[str, Node]]:
    later = list(problem.variables)[list(problem.variables).index(name) :]
    return [
        each for each in bounds_on(Symbol(name), problem.conditions) if problem.depends_on(each[1]).isdisjoint(later)
    ]

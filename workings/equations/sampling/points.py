"""Seeded values for the symbols of a claim. The first points are typical or at the edges; later ones go far out."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

from workings.equations import probability
from workings.equations.errors import Inconclusive, Undefined
from workings.equations.evaluate import Env
from workings.equations.numerics.matrix import Matrix, as_matrix, from_rows, transpose, vector
from workings.equations.numerics.meter import meter, spend
from workings.equations.numerics.numbers import show, whole
from workings.equations.operators.arrays import Listed
from workings.equations.problem import Declaration, Problem
from workings.equations.reading.names import printed
from workings.equations.sampling import conditions, words
from workings.equations.sampling.domains import WILD, Arrays, Empty, Finite, Functions, Integers, Interval
from workings.equations.sampling.smooth import Smooth

OPENING = ("typical", "typical", "low", "high", "typical", "typical")
EXTREMES = [("wide", True), ("tiny", False), ("wide", False), ("low", False), ("high", True), ("tiny", True)]
EXTREMES += [("huge", True), ("huge", False)]
MIDDLE = 5  # at this point the arrays are large, and their indices lie apart and away from the ends
MOST_POINTS = 36
ENOUGH_WORK = {3: 60_000, 4: 20_000, 6: 4_000}  # after that many points, this much work is enough
MOST_ATTEMPTS = 200


class Point:
    """Values are drawn when first asked for, and are the same at every precision."""

    def __init__(self, problem: Problem, seed: int, index: int, attempt: int = 0) -> None:
        self.problem, self.seed, self.index, self.attempt = problem, seed, index, attempt
        self.values: dict[str, Any] = {}
        self.placed: dict[str, Any] = {}  # values that a search put here
        self.memo: dict[Any, Any] = {}
        self.spare = False  # it is one of many extra points, to be passed over if it is singular or hard to compute at
        # Some value is so extreme that rounding or the work limit may get in the way.
        self.wild = probability.is_extreme(problem, index)

    @property
    def env(self) -> Env:
        return Env(self)

    def rng(self, label: str) -> Random:
        spend(30)
        return Random(f"{self.seed} {self.index} {self.attempt} {label}")

    def moved(self, values: dict[str, Any]) -> Point:
        other = Point(self.problem, self.seed, self.index, self.attempt)
        other.values, other.placed, other.wild = {**self.values, **values}, {**self.placed, **values}, self.wild
        other.spare = self.spare
        return other

    def refined(self) -> Point:
        """The same point at the precision now in force."""
        again = Point(self.problem, self.seed, self.index, self.attempt)
        settled = again.settled() or self.moved({})
        settled.wild |= self.wild
        return settled.moved(self.placed) if self.placed else settled

    def settled(self) -> Point | None:
        """This point with all its values drawn and the conditions met, if that can be done."""
        try:
            for name in self.problem.sampled:
                self.value(name)
        except Empty:
            return None
        point = conditions.meet(self)
        if point:
            point.placed = {}
        return point

    def value(self, name: str) -> Any:
        if name not in self.values:
            if name not in self.problem.declarations:
                raise Undefined(f"{printed(name)} has no value here")
            self.values[name] = self._draw(self.problem.declarations[name])
        return self.values[name]

    def domain(self, name: str, env: Env | None = None) -> Any:
        declaration = self.problem.declarations[name]
        domain = (env or self.env).value(declaration.domain)
        if "positive" in declaration.words or "non-negative" in declaration.words:
            closed = "positive" not in declaration.words
            if isinstance(domain, Arrays):
                return Arrays(domain.entry.above(0, closed), domain.height, domain.width)
            return domain.above(0, closed) if isinstance(domain, Interval | Integers) else domain
        return domain

    def allows(self, name: str) -> bool:
        """Whether a value that was moved still lies in its domain."""
        declaration, value = self.problem.declarations[name], self.value(name)
        if declaration.law or callable(value):
            return True
        if name in self.placed and not words.fits(_as_array(value), declaration.words, moved=True):
            return False
        domain = self.domain(name)
        if name not in self.placed and declaration.words:
            return True
        return all(map(domain.contains, value if isinstance(value, Listed) else [value]))

    def describe(self) -> str:
        shown = {name: self.values[name] for name in self.problem.sampled if name in self.values}
        return ", ".join(f"{printed(name)} = {show(value)}" for name, value in shown.items() if not callable(value))

    def _style(self, name: str, rng: Random) -> tuple[str, bool, int]:
        sampled = self.problem.sampled
        position = sampled.index(name) if name in sampled else len(sampled)
        upper = bool((0b010011, 0b100110, 0b010101, 0b101001)[position % 4] >> self.index & 1)
        if self.attempt > 2:
            return (
                rng.choice(("typical",) * 6 + ("low", "high", "wide") * (self.attempt > 8)),
                rng.random() < 0.5,
                position,
            )
        if self.index < len(OPENING):
            return OPENING[self.index], upper, position
        turn, focus = divmod(self.index - len(OPENING), max(len(sampled), 1))
        if focus == position and turn < len(EXTREMES):
            return *EXTREMES[turn], position
        return rng.choice(("typical",) * 8 + ("low", "high")), rng.random() < 0.5, position

    def _draw(self, declaration: Declaration) -> Any:
        if declaration.random:
            return probability.draw(self.env, declaration)
        name, domain, rng = declaration.name, self.domain(declaration.name), self.rng(declaration.name)
        if isinstance(domain, Functions):
            target = domain.target
            positive = "positive" in declaration.words or (isinstance(target, Interval) and target.low >= 0)
            shape = (target.height, target.width) if isinstance(target, Arrays) else (1, 1)
            return Smooth(rng, declaration.words, shape, positive, isinstance(domain.source, Arrays))
        style, upper, position = self._style(name, rng)
        if declaration.span:
            first, last = (whole(self.env.value(end)) for end in declaration.span)
            value = self._draw_list(declaration, domain, first, last - first + 1, rng, style)
        else:
            value = self._draw_one(name, conditions.narrowed(self, name, domain), rng, style, upper, position)
            value = words.shape(value, declaration.words, singular=self.index % 2 == 1) if declaration.words else value
        if declaration.words and not words.fits(_as_array(value), declaration.words):
            raise Empty(f"no value of {printed(name)} is {' and '.join(declaration.words)}")
        return value

    def _draw_one(self, name: str, domain: Any, rng: Random, style: str, upper: bool, position: int) -> Any:
        if isinstance(domain, Finite) and self.attempt == 0 and position < 2 and domain.listed:
            return domain.listed[self.index // len(domain.listed) ** position % len(domain.listed)]
        if not isinstance(domain, Integers):
            self.wild |= style in WILD
            return domain.draw(rng, style, upper)
        if name in self.problem.sizes and (self.index or self.attempt or domain.size > 12):
            steps = ((2, 1, 3) if domain.low < 2 else (1, 0, 2))[(self.index + position + self.attempt) % 3]
            style = "high" if self.index == MIDDLE and self.attempt == 0 else style
            steps = {"typical": steps, "low": 0, "wide": 11, "huge": 19}.get(style, 4 if domain.low < 2 else 2)
            self.wild |= steps > 10 and self.attempt <= 2
            return domain.nth(rng.randint(0, 5) if self.attempt > 2 else steps)
        if self.index in (0, MIDDLE) and self.attempt == 0 and domain.size <= 12:
            return domain.nth((domain.size - 1) // 2 + position % 2 * (domain.size > 3))
        if style == "typical" and self.attempt == 0 and position == 0:
            ladder = {0: rng.randint(3, 6), 1: 1, 4: 2, 5: rng.randint(7, 10)}
            return domain.nth(ladder.get(self.index, MOST_POINTS - self.index + 2), upper)
        value = domain.draw(rng, style, upper)
        self.wild |= abs(value) > 60 and style != "low" and (style in WILD or domain.size > 1000)
        return value

    def _draw_list(self, declaration: Declaration, domain: Any, first: int, size: int, rng: Random, style: str) -> Any:
        if size < 1:
            raise Empty("a list is empty")
        self.wild |= style in WILD
        if not isinstance(domain, Arrays):
            members = words.shape(Arrays(domain, size, 1).draw(rng, style, True), declaration.words, False)
            return Listed(first, as_matrix(members).entries)
        members = [domain.draw(rng, style, True) for _ in range(size)]
        if domain.width > 1 or "orthonormal" not in declaration.words:
            return Listed(first, [words.shape(member, declaration.words, False) for member in members])
        columns = as_matrix(words.shape(_as_array(Listed(first, members)), declaration.words, False)).columns
        return Listed(first, map(vector, columns))


def _as_array(value: Any) -> Any:
    """A list as a vector of its numbers, or as a matrix with its vectors for columns."""
    if not isinstance(value, Listed):
        return value
    if isinstance(value[0], Matrix):
        return transpose(from_rows([member.entries for member in value]))
    return vector(value)


def points(problem: Problem, seed: int, most: int = MOST_POINTS, effort: int = 1) -> Iterator[Point]:
    """As many points as the work that they take allows. A claim with no free symbol has one."""
    if not problem.sampled and not any(declaration.random for declaration in problem.declarations.values()):
        yield Point(problem, seed, 0)
        return
    at_start, found, missed = meter.left, 0, 0
    for index in range(most):
        if any(found >= count and at_start - meter.left > work * effort for count, work in ENOUGH_WORK.items()):
            return
        attempts = (Point(problem, seed, index, attempt).settled() for attempt in range(MOST_ATTEMPTS))
        point = next(filter(None, attempts), None)
        found, missed = found + bool(point), missed + (not point)
        if missed > 2 and not found:
            raise Inconclusive("no values could be found that meet the Given conditions")
        if point:
            yield point

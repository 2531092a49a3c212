"""A random finite probability space, for variables with no distribution named."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from math import prod
from statistics import median_low
from typing import cast

from gmpy2 import mpfr, mpq

from ..core.env import Collapse, Sample
from ..core.problem import Variable
from ..core.random import Quantity, Random, RandomFactor, Scalar, sources_of, terms_of
from ..core.replacing import substitute
from ..core.sets import Countable, Domain, Integers, Interval
from ..notation.derivatives import DERIVATIVE
from ..numerics.meter import Real, spend
from ..numerics.numbers import INF, divide, square_root
from ..sampling.collapses import CERTAIN, COIN, EVEN
from ..sampling.point import EXTREME_SCALES, LOPSIDED
from .fitting import Column, Infeasible, dot, reshaped, reweighted

MOST_COMBINATIONS = 64
ON_A_GRID = (2, 4, 5)  # at these points the values are small and whole, so that X + Y or X² does not tell X
Outcome = dict[RandomFactor, Real]


@dataclass(frozen=True)
class Constraint:
    """One number that a Given line states, in terms of placeholders. Of kind "sure", `left` is an event that holds."""

    kind: str  # or else "mean", "covariance" or "correlation"
    left: Quantity
    right: Scalar = 0
    target: Scalar = 0
    event: Quantity = 1
    given: tuple[Scalar, ...] = ()

    @property
    def slots(self) -> frozenset[RandomFactor]:
        return sources_of((self.left, self.right, self.target, self.event, self.given))

    @property
    def moment(self) -> tuple[str, RandomFactor, RandomFactor] | None:
        """What it states, if that is a first or second moment of plain variables."""
        operands = [self.left] if self.kind == "mean" else [self.left, self.right]
        if not all(isinstance(each, Random) and list(each.terms.values()) == [1] for each in operands):
            return None
        factors = [factor for each in operands for factor in next(iter(terms_of(each)))]
        if len(factors) > 2 or any(type(factor) is not RandomFactor for factor in factors):
            return None
        return "product" if self.kind == "mean" and len(factors) == 2 else self.kind, factors[0], factors[-1]


class Space:
    """`domains` has a placeholder for each number that is random, and `owners` the variable that it is a part of.

    Each of the `choices` sets some of them together.
    """

    def __init__(
        self,
        point: Sample,
        label: str,
        domains: dict[RandomFactor, Domain],
        owners: dict[RandomFactor, Variable],
        choices: list[list[Outcome]],
        constraints: list[Constraint],
        spaces: int,
    ) -> None:
        self.point, self.rng, self.domains, self.constraints = point, point.rng(label), domains, constraints
        self.most_values = 4 if spaces < 4 else 3 if spaces < 6 else 2  # independent spaces multiply the outcomes
        self.sure = [constraint for constraint in constraints if constraint.kind == "sure"]
        bounded = sources_of([each.left for each in constraints if each.kind == "sure" or not each.moment])
        if len({sources_of(each.given) for each in constraints if each.given}) > 1:  # moving one would undo another
            bounded = frozenset(domains)
        self.free = {slot for slot, domain in domains.items() if _is_line(domain)} - bounded
        if point.tightness:
            self.outcomes, self.weights = self._tight()
            return
        self.outcomes = self._outcomes(choices)
        varying = [slot for slot in domains if "not constant" in owners[slot].words]
        if point.collapse is CERTAIN:
            self.outcomes = self.outcomes[:1]
        elif point.collapse is COIN:
            tosses: list[Outcome] = [dict.fromkeys(domains, sign) for sign in (1, -1)]
            self.outcomes = self._possible(tosses if all(map(_holds_signs, domains.values())) else ())
        elif point.collapse:
            self._collapse(point.collapse, owners)
        if any(len({each[slot] for each in self.outcomes}) == 1 for slot in varying):
            raise Infeasible
        self.weights = self._weights()
        moments = [constraint for constraint in constraints if constraint.kind != "sure"]
        movable = [each for each in moments if each.moment and self.free.issuperset(each.moment[1:])]
        if rows := [row for constraint in moments if constraint not in movable for row in self._rows(constraint)]:
            self.weights = reweighted(self.weights, rows)
        self._move(movable)

    def column(self, value: Quantity) -> Column:
        return [substitute(value, dict(outcome)) for outcome in self.outcomes]  # type: ignore[misc]  # no variable is left

    def _collapse(self, collapse: Collapse, owners: dict[RandomFactor, Variable]) -> None:
        """A real number is moved to the value wanted. Of any other, only the outcomes that have it are kept."""
        own = [slot for slot in self.domains if owners[slot].name == collapse.name]
        others = [slot for slot in self.domains if owners[slot].name == collapse.other]
        moved = own[:-1] if collapse.other == collapse.name else own[:1]
        for slot in moved if others or not collapse.other else ():
            domain, shift = self.domains[slot], self.outcomes[0][slot] if collapse.shift is None else collapse.shift
            wanted = [shift + (collapse.slope * each[others[-1]] if others else 0) for each in self.outcomes]
            self.outcomes = self._possible(
                each | {slot: x}
                for each, x in zip(self.outcomes, wanted, strict=True)
                if each[slot] == x or (isinstance(domain, Interval) and domain.contains(x))
            )

    def _possible(self, outcomes: Iterable[Outcome]) -> list[Outcome]:
        kept = [each for each in outcomes if all(substitute(sure.left, dict(each)) for sure in self.sure)]
        if not kept:
            raise Infeasible
        return kept

    def _stated(self, kind: str, slot: RandomFactor) -> Real | None:
        found = [each.target for each in self.constraints if each.moment == (kind, slot, slot) and not each.given]
        return found[0] if found and not isinstance(found[0], Random) else None

    def _tight(self) -> tuple[list[Outcome], Column]:
        """One variable with a stated mean, on two or three points, of which one lies just past a likely threshold."""
        (slot, domain), *others = self.domains.items()
        mean, variance = self._stated("mean", slot), self._stated("covariance", slot)
        drawn = [abs(x) for x in self.point.values.values() if isinstance(x, mpfr)]
        numbers = drawn[::-1] + self._printed()
        turn, kind = divmod(self.point.tightness - 1, 4)
        if not isinstance(domain, Interval) or (others and (self.constraints or {*self.domains.values()} != {domain})):
            raise Infeasible
        if mean is None and turn == kind == 0 and domain.low_closed and domain.high_closed:  # as for Hoeffding's
            return [dict.fromkeys(self.domains, end) for end in (domain.low, domain.high)], [mpq(1, 2), mpq(1, 2)]
        exactly, which = divmod(turn, 3)  # just past each of three thresholds, then on the first, to tell < from ≤
        if mean is None or which >= len(numbers):
            raise Infeasible
        reach = numbers[which] if exactly else numbers[which] * (1 + mpq(1, 2**30))
        if variance is None:  # as for Markov's inequality
            low = max(domain.low, 0) + (0 if domain.contains(max(domain.low, 0)) else mpq(1, 2**30))
            high = [reach, reach * mean, mean + reach, 2 * reach][kind]
            masses = {high: divide(mean - low, high - low), low: divide(high - mean, high - low)}
        elif kind < 2:  # as for Chebyshev's, with a threshold in units of one or of the standard deviation
            far = reach * (square_root(variance) if kind else 1)
            share = divide(variance, far * far)
            masses = {mean - far: share / 2, mean: 1 - share, mean + far: share / 2}
        else:  # as for Cantelli's
            far = reach * (square_root(variance) if kind == 3 else 1) * (-1) ** self.point.index
            share = divide(variance, variance + far * far)
            masses = {mean + far: share, mean - divide(variance, far): 1 - share}
        if min(masses.values()) <= 0 or not all(map(domain.contains, masses)):
            raise Infeasible
        return [{slot: x} for x in masses], list(masses.values())

    def _values(self, slot: RandomFactor) -> list[Real]:
        """Only a few, so that conditioning on one variable leaves another in doubt."""
        rng, domain = self.rng, self.domains[slot]
        if not isinstance(domain, Interval | Integers):
            if not isinstance(domain, Countable):
                raise Infeasible
            candidates = cast(list[Real], list(domain.members()))
        elif isinstance(domain, Integers):
            start = domain.low if domain.low > -INF else min(domain.high, 4) - 8 * domain.step
            candidates = [start + step * domain.step for step in (*range(8), 40)] + [domain.high]
            candidates += self._printed()
        else:
            candidates = self._reals(slot, domain)
        tests = [constraint.left for constraint in self.sure if constraint.slots == {slot}]
        candidates = [x for x in candidates if domain.contains(x) and all(substitute(t, {slot: x}) for t in tests)]
        if not candidates:
            raise Infeasible
        if isinstance(domain, Interval) and (slot in self.free or self._stated("mean", slot) is None):
            return list(dict.fromkeys(candidates))[: min(rng.choice((2, 3, 3, 4)), self.most_values)]
        return list(dict.fromkeys(candidates))[:16]

    def _reals(self, slot: RandomFactor, domain: Interval) -> list[Real]:
        rng, mean, variance = self.rng, self._stated("mean", slot), self._stated("covariance", slot)
        ends = [end for end in (domain.low, domain.high) if abs(end) < INF]
        scale: Real = EXTREME_SCALES.get(self.point.index) or rng.choice((mpq(1, 8), 1, 1, 8))
        extreme = self.point.index in EXTREME_SCALES
        offsets = [mpq(top, 29) * scale for top in rng.sample(range(1 if extreme else -99, 100), 40)]
        if self.point.index in ON_A_GRID:
            offsets[:0] = rng.sample(range(-2, 3), 5)
        if mean is not None and slot not in self.free:
            spread = square_root(variance) if variance else abs(mean) or 1
            far = [mean + divide(2 * spread * spread, mean - end) for end in (*ends, 0) if end != mean]
            near = [end + (mean - end) * mpq(1, rng.randint(3, 99)) for end in (*ends, 0)]
            return [*far, *near, *ends, *(mean + spread * offset for offset in offsets[:6])]
        if len(ends) == 2:
            offsets = [(domain.high - domain.low) * mpq(rng.randint(0, 40), 40) for _ in offsets]
        scattered = [(ends or [0])[0] + offset * rng.choice((1, 1, 1, 1, 1, 0)) for offset in offsets]
        problem, drawn = self.point.problem, [x for x in self.point.values.values() if type(x) is mpfr]
        counts = any(getattr(part, "statistic", None) == "probability" for part in problem.parts)
        at_a_jump = self.point.index % 2 and counts and not problem.uses(DERIVATIVE)  # to tell < from ≤
        far_out = [10**size * sign for size in range(1, 7) for sign in (1, -1)]
        return [*([*drawn[:-3:-1], *self._printed()[:1]] if at_a_jump else []), *scattered, *far_out]

    def _printed(self) -> list[Real]:
        """The positive numbers that the claim prints, other than 1."""
        return self.point.problem.landmarks[3::2]

    def _outcomes(self, choices: list[list[Outcome]]) -> list[Outcome]:
        rng, chosen = self.rng, {slot for options in choices for slot in options[0]}
        pools = {slot: self._values(slot) for slot in self.domains if slot not in chosen}
        given = sources_of([constraint.given for constraint in self.constraints])
        known = [slot for slot in pools if slot in self.free and slot in given]
        if known:
            choices = [*choices, [{slot: pools[slot][at % len(pools[slot])] for slot in known} for at in range(3)]]
        choices = [*choices, *([{slot: x} for x in pool] for slot, pool in pools.items() if slot not in known)]
        if prod(map(len, choices)) <= MOST_COMBINATIONS:
            picks = list(product(*choices))
        else:
            size = max(len(self.domains) * (3 if known else 1) + 10, *map(len, choices)) * (4 if self.sure else 1)
            picks = list(zip(*(rng.sample((options * size)[:size], size) for options in choices), strict=True))
        spend(len(picks) * len(choices))
        return self._possible({slot: x for option in pick for slot, x in option.items()} for pick in picks)

    def _weights(self) -> Column:
        """In turn, the mass lies anywhere, or mostly on one outcome, or on two far apart: there bounds are tight."""
        if self.point.collapse in (EVEN, COIN):
            return [mpq(1, len(self.outcomes))] * len(self.outcomes)
        if self.point.index == LOPSIDED:
            most = self.rng.choice((4, 8, 16))
            powers = [2 ** self.rng.randint(0, most) for _ in self.outcomes]
            return [mpq(power, sum(powers)) for power in powers]
        style = self.point.index % 5
        weights = [self.rng.randint(1, 30) ** self.rng.choice((1, 2)) for _ in self.outcomes]
        signs = [-1 if style == 2 and at % 2 else 1 for at in range(len(self.domains))]
        scores: list[Real] = [
            sum(sign * each[slot] for sign, slot in zip(signs, self.domains, strict=True)) for each in self.outcomes
        ]
        heavy = [[], [min(scores), max(scores)], [min(scores), max(scores)], [median_low(scores)], [min(scores)]][style]
        light = sum(weights)
        for score in heavy:
            weights[scores.index(score)] = light * self.rng.randint(10, 14)
        return [mpq(weight, sum(weights)) for weight in weights]

    def _cells(self, constraint: Constraint) -> list[tuple[int, ...]]:
        """The sets of outcomes within each of which the constraint holds."""
        cells = defaultdict(list)
        for at, outcome in enumerate(self.outcomes):
            holds, values = substitute((constraint.event, constraint.given), dict(outcome))
            if holds:
                cells[values].append(at)
        return [tuple(cell) for cell in cells.values()]

    def _rows(self, constraint: Constraint) -> list[Column]:
        """Columns that have mean zero when the constraint is met."""
        parts = [constraint.left]
        if constraint.kind != "mean":
            centred = [self._centred(operand) for operand in (constraint.left, constraint.right)]
            parts = [centred[0] * centred[1], *centred]
        columns = [self.column(part) for part in (parts[0] - constraint.target, *parts[1:])]
        cells = self._cells(constraint)
        return [[x if at in cell else 0 for at, x in enumerate(column)] for column in columns for cell in cells]

    def _centred(self, value: Quantity) -> Quantity:
        slot = Constraint("mean", value).moment
        mean = self._stated("mean", slot[1]) if slot and slot[0] == "mean" else None
        return value - (dot(self.weights, self.column(value), [1] * len(self.weights)) if mean is None else mean)

    def _move(self, constraints: list[Constraint]) -> None:
        stated: dict[tuple[int, ...], dict[tuple[str, RandomFactor, RandomFactor], Real]] = defaultdict(dict)
        for constraint in constraints:
            assert constraint.moment
            kind, first, second = constraint.moment
            plain = not sources_of((constraint.event, constraint.given))
            for cell in [tuple(range(len(self.outcomes)))] if plain else self._cells(constraint):
                target = cast(Real, substitute(constraint.target, dict(self.outcomes[cell[0]])))
                stated[cell] |= {(kind, first, second): target, (kind, second, first): target}
        backwards = self.point.index % 2 == 1 and self.point.attempt < 3  # later attempts take the surer order
        for cell in sorted(stated, key=len):
            slots = dict.fromkeys(slot for _, slot, _ in stated[cell])
            columns = {slot: [self.outcomes[at][slot] for at in cell] for slot in slots}
            for slot, column in reshaped([self.weights[at] for at in cell], columns, stated[cell], backwards).items():
                for at, x in zip(cell, column, strict=True):
                    self.outcomes[at][slot] = x


def _holds_signs(domain: Domain) -> bool:
    return domain.contains(1) and domain.contains(-1)


def _is_line(domain: Domain) -> bool:
    return isinstance(domain, Interval) and (domain.low, domain.high) == (-INF, INF)

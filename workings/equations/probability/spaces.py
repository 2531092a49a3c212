"""A random finite probability space, for variables that have no law."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from math import prod
from statistics import median_low
from typing import TYPE_CHECKING, Any

from gmpy2 import mpfr, mpq

from workings.equations.numerics.meter import spend
from workings.equations.numerics.numbers import INF, divide, square_root
from workings.equations.probability import CERTAINTY, EXTREME_SCALES
from workings.equations.probability.fitting import Column, Infeasible, dot, reshaped, reweighted
from workings.equations.probability.variables import Factor, Random, sources_of, substitute
from workings.equations.sampling.domains import Integers, Interval

if TYPE_CHECKING:
    from workings.equations.sampling.points import Point

MOST_COMBINATIONS = 64
Outcome = dict[Factor, Any]


@dataclass(frozen=True)
class Demand:
    """One number that a Given line states, in terms of placeholders. Of kind "sure", `left` is an event that holds."""

    kind: str  # or else "mean", "covariance" or "correlation"
    left: Any
    right: Any = 0
    target: Any = 0
    event: Any = 1
    given: tuple[Any, ...] = ()

    @property
    def slots(self) -> frozenset[Factor]:
        return sources_of((self.left, self.right, self.target, self.event, self.given))

    @property
    def moment(self) -> tuple[str, Factor, Factor] | None:
        """What it states, if that is a first or second moment of plain variables."""
        operands = [self.left] if self.kind == "mean" else [self.left, self.right]
        if not all(isinstance(each, Random) and list(each.terms.values()) == [1] for each in operands):
            return None
        factors = [factor for each in operands for factor in next(iter(each.terms))]
        if len(factors) > 2 or any(type(factor) is not Factor for factor in factors):
            return None
        return "product" if self.kind == "mean" and len(factors) == 2 else self.kind, factors[0], factors[-1]


class Space:
    """`domains` has a placeholder for each number that is random. Each of the `choices` sets some of them together."""

    def __init__(
        self,
        point: Point,
        label: str,
        domains: dict[Factor, Any],
        choices: list[list[Outcome]],
        demands: list[Demand],
        spaces: int,
    ) -> None:
        self.point, self.rng, self.domains, self.demands = point, point.rng(label), domains, demands
        self.most_values = 4 if spaces < 4 else 3 if spaces < 6 else 2  # independent spaces multiply the outcomes
        self.sure = [demand for demand in demands if demand.kind == "sure"]
        self.free = {slot for slot, domain in domains.items() if _is_line(domain)} - sources_of(
            [d.left for d in self.sure]
        )
        self.outcomes = self._outcomes(choices)
        varies = any("not constant" in each.words for each in point.problem.declarations.values())
        if (point.index, point.attempt) == (CERTAINTY, 0) and not varies:
            self.outcomes = self.outcomes[:1]
        self.weights = self._weights()
        moments = [demand for demand in demands if demand.kind != "sure"]
        movable = [demand for demand in moments if demand.moment and self.free.issuperset(demand.moment[1:])]
        if rows := [row for demand in moments if demand not in movable for row in self._rows(demand)]:
            self.weights = reweighted(self.weights, rows)
        self._move(movable)

    def column(self, value: Any) -> Column:
        return [substitute(value, dict(outcome)) for outcome in self.outcomes]

    def _stated(self, kind: str, slot: Factor) -> Any:
        found = [each.target for each in self.demands if each.moment == (kind, slot, slot) and not each.given]
        return found[0] if found and not isinstance(found[0], Random) else None

    def _values(self, slot: Factor) -> list[Any]:
        """Only a few, so that conditioning on one variable leaves another in doubt."""
        rng, domain = self.rng, self.domains[slot]
        if not isinstance(domain, Interval | Integers):
            candidates = list(domain.members())
        elif isinstance(domain, Integers):
            start = domain.low if domain.low > -INF else min(domain.high, 4) - 8 * domain.step
            candidates = [start + step * domain.step for step in range(8)]
        else:
            candidates = self._reals(slot, domain)
        tests = [demand.left for demand in self.sure if demand.slots == {slot}]
        candidates = [x for x in candidates if domain.contains(x) and all(substitute(t, {slot: x}) for t in tests)]
        if not candidates:
            raise Infeasible
        if isinstance(domain, Interval) and (slot in self.free or self._stated("mean", slot) is None):
            return list(dict.fromkeys(candidates))[: min(rng.choice((2, 3, 3, 4)), self.most_values)]
        return list(dict.fromkeys(candidates))[:16]

    def _reals(self, slot: Factor, domain: Interval) -> list[Any]:
        rng, mean, variance = self.rng, self._stated("mean", slot), self._stated("covariance", slot)
        ends = [end for end in (domain.low, domain.high) if abs(end) < INF]
        scale = EXTREME_SCALES.get(self.point.index) or rng.choice((mpq(1, 8), 1, 1, 8))
        extreme = self.point.index in EXTREME_SCALES
        offsets = [mpq(top, 29) * scale for top in rng.sample(range(1 if extreme else -99, 100), 40)]
        if mean is not None and slot not in self.free:
            spread = square_root(variance) if variance else abs(mean) or 1
            far = [mean + divide(2 * spread * spread, mean - end) for end in (*ends, 0) if end != mean]
            near = [end + (mean - end) * mpq(1, rng.randint(3, 99)) for end in (*ends, 0)]
            return [*far, *near, *ends, *(mean + spread * offset for offset in offsets[:6])]
        if len(ends) == 2:
            offsets = [(domain.high - domain.low) * mpq(rng.randint(0, 40), 40) for _ in offsets]
        scattered = [(ends or [0])[0] + offset * rng.choice((1, 1, 1, 1, 1, 0)) for offset in offsets]
        ops, drawn = self.point.problem.ops, [x for x in self.point.values.values() if type(x) is mpfr]
        at_a_jump = self.point.index % 2 and "probability" in ops and "derivative" not in ops  # to tell < from ≤
        return [
            *(drawn[-1:] if at_a_jump else []),
            *scattered,
            *(10**size * sign for size in range(1, 7) for sign in (1, -1)),
        ]

    def _outcomes(self, choices: list[list[Outcome]]) -> list[Outcome]:
        rng, chosen = self.rng, {slot for options in choices for slot in options[0]}
        pools = {slot: self._values(slot) for slot in self.domains if slot not in chosen}
        known = [slot for slot in pools if slot in self.free and any(slot in sources_of(d.given) for d in self.demands)]
        if known:
            choices = [*choices, [{slot: pools[slot][at % len(pools[slot])] for slot in known} for at in range(3)]]
        choices = [*choices, *([{slot: x} for x in pool] for slot, pool in pools.items() if slot not in known)]
        if prod(map(len, choices)) <= MOST_COMBINATIONS:
            picks = list(product(*choices))
        else:
            size = max(len(self.domains) * (3 if known else 1) + 10, *map(len, choices)) * (4 if self.sure else 1)
            picks = list(zip(*(rng.sample((options * size)[:size], size) for options in choices), strict=True))
        spend(len(picks) * len(choices))
        outcomes = [{slot: x for option in pick for slot, x in option.items()} for pick in picks]
        outcomes = [each for each in outcomes if all(substitute(demand.left, dict(each)) for demand in self.sure)]
        if not outcomes:
            raise Infeasible
        return outcomes

    def _weights(self) -> Column:
        """In turn, the mass lies anywhere, or mostly on one outcome, or on two far apart: there bounds are tight."""
        style = self.point.index % 5
        weights = [self.rng.randint(1, 30) ** self.rng.choice((1, 2)) for _ in self.outcomes]
        signs = [-1 if style == 2 and at % 2 else 1 for at in range(len(self.domains))]
        scores = [
            sum(sign * each[slot] for sign, slot in zip(signs, self.domains, strict=True)) for each in self.outcomes
        ]
        heavy: tuple[Any, ...] = {1: (min, max), 2: (min, max), 3: (median_low,), 4: (min,)}.get(style, ())
        light = sum(weights)
        for pick in heavy:
            weights[scores.index(pick(scores))] = light * self.rng.randint(10, 14)
        return [mpq(weight, sum(weights)) for weight in weights]

    def _cells(self, demand: Demand) -> list[tuple[int, ...]]:
        """The sets of outcomes within each of which the demand holds."""
        cells = defaultdict(list)
        for at, (holds, values) in enumerate(self.column((demand.event, demand.given))):
            if holds:
                cells[values].append(at)
        return [tuple(cell) for cell in cells.values()]

    def _rows(self, demand: Demand) -> list[Column]:
        """Columns that have mean zero when the demand is met."""
        parts = [demand.left]
        if demand.kind != "mean":
            centred = [self._centred(operand) for operand in (demand.left, demand.right)]
            parts = [centred[0] * centred[1], *centred]
        columns = [self.column(part) for part in (parts[0] - demand.target, *parts[1:])]
        cells = self._cells(demand)
        return [[x if at in cell else 0 for at, x in enumerate(column)] for column in columns for cell in cells]

    def _centred(self, value: Any) -> Any:
        slot = Demand("mean", value).moment
        mean = self._stated("mean", slot[1]) if slot and slot[0] == "mean" else None
        return value - (dot(self.weights, self.column(value), [1] * len(self.weights)) if mean is None else mean)

    def _move(self, demands: list[Demand]) -> None:
        stated: dict[tuple[int, ...], dict[Any, Any]] = defaultdict(dict)
        for demand in demands:
            assert demand.moment
            kind, first, second = demand.moment
            plain = not sources_of((demand.event, demand.given))
            for cell in [tuple(range(len(self.outcomes)))] if plain else self._cells(demand):
                target = substitute(demand.target, dict(self.outcomes[cell[0]]))
                stated[cell] |= {(kind, first, second): target, (kind, second, first): target}
        for cell in sorted(stated, key=len):
            slots = dict.fromkeys(slot for _, slot, _ in stated[cell])
            columns = {slot: [self.outcomes[at][slot] for at in cell] for slot in slots}
            for slot, column in reshaped([self.weights[at] for at in cell], columns, stated[cell]).items():
                for at, x in zip(cell, column, strict=True):
                    self.outcomes[at][slot] = x


def _is_line(domain: Any) -> bool:
    return isinstance(domain, Interval) and (domain.low, domain.high) == (-INF, INF)

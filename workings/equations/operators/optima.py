"""max, min, sup, inf, arg max and arg min over a set, perhaps with constraints."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice, product
from math import prod
from typing import Any

from gmpy2 import mpfr

from workings.equations.errors import Inconclusive, Undefined
from workings.equations.evaluate import OPERATORS, Env, form
from workings.equations.numerics.matrix import entries_of, vector
from workings.equations.numerics.meter import bits, chose, meter, precision, spend, tiny, tolerance, traced
from workings.equations.numerics.minimise import descend, grid, local_minima
from workings.equations.numerics.numbers import INF, chop, close, distance, magnitude, real
from workings.equations.numerics.roots import attempt
from workings.equations.operators.arrays import over_entries
from workings.equations.sampling.domains import Arrays, Integers, Interval
from workings.equations.tree import Node

Found = list[tuple[Any, Any]]  # places with their values, the best first
MOST_INTEGERS = 400
NOT_ATTAINED = "the optimum is not attained in the set"


@form("optimum")
def _optimum(env: Env, kind: str, goal: Node, sets: tuple[Node | None, ...], tests: tuple[Node, ...]) -> Any:
    sign = 1 if kind.endswith(("min", "inf")) else -1
    function, checks = env.value(goal), [env.value(test) for test in tests]
    domains: list[Any] = [env.value(among) if among else None for among in sets]

    def cost(*place: Any) -> Any:
        return sign * real(function(*place))

    def allowed(*place: Any) -> bool:
        return all(check(*place) for check in checks)

    on_a_line = len(domains) == 1 and isinstance(domains[0], Interval)
    if all(domain is None or hasattr(domain, "members") for domain in domains):
        found = _discrete(cost, allowed, domains)
    elif on_a_line and not any(test.args[1].args[0] == "=" for test in tests):
        found = _on_a_line(cost, allowed, domains[0], attained=kind not in ("sup", "inf"))
    else:
        found = _in_space(env, cost, domains, tests)
    if not found:
        raise Undefined("the optimum is over an empty set")
    (place, value), *others = found
    if not kind.startswith("arg"):
        return sign * value
    for other, tie in others:
        if close(tie, value) and distance(other, place) > tiny(12) * (magnitude(place) + tiny(12)):
            raise Undefined(f"the {kind} is not unique")
    return place


def _discrete(cost: Callable[..., Any], allowed: Callable[..., bool], domains: list[Any]) -> Found:
    if domains == [None]:
        pairs = list(over_entries(lambda index: cost(index) if allowed(index) else INF))
        found = sorted((pair for pair in pairs if pair[1] < INF), key=lambda pair: pair[1])
    else:
        endless = [isinstance(domain, Integers) and domain.size == INF for domain in domains]
        spend(prod(MOST_INTEGERS if cut else getattr(d, "size", 1) for d, cut in zip(domains, endless, strict=True)))
        lines = [islice(d.members(), MOST_INTEGERS if cut else None) for d, cut in zip(domains, endless, strict=True)]
        found = []
        for place in product(*lines):
            spend(5)
            found += [(vector(place), cost(*place))] if allowed(*place) else []
        last = found[-1:]
        found.sort(key=lambda pair: pair[1])
        if any(endless) and found and close(found[0][1], last[0][1]) and allowed(*place):
            raise Inconclusive("an optimum over the integers is not among the first few hundred")
    if found:
        chose(str(found[0][0]))
    return found


def _on_a_line(cost: Callable[[Any], Any], allowed: Callable[[Any], bool], domain: Interval, attained: bool) -> Found:
    def guarded(place: Any) -> Any:
        value = attempt(lambda x: traced(lambda: cost(x) if allowed(x) else INF)[0], place)
        return INF if value is None else value

    accuracy = tolerance()
    places = sorted(
        [*grid(domain.low, domain.high), *filter(domain.contains, {domain.low, domain.high, *meter.landmarks})]
    )
    found = local_minima(guarded, places, accuracy)
    if found and not places[1] < found[0][0] < places[-2]:
        end = domain.low if found[0][0] <= places[1] else domain.high
        if not domain.contains(end):
            if attained:
                raise Undefined(NOT_ATTAINED)
            return [(end, OPERATORS["limit"](cost, end, 1 if end == domain.low else -1, False, None))]
    if found and abs(found[0][1]) <= abs(guarded(found[0][0] * (1 + 16 * accuracy)) - found[0][1]) < INF:
        found[0] = (found[0][0], mpfr(0))
    return found


def _in_space(env: Env, cost: Callable[..., Any], domains: list[Any], tests: tuple[Node, ...]) -> Found:
    """From a few starts, with constraints and the bounds of the domain as ever steeper penalties."""
    shapes = [domain if isinstance(domain, Arrays) else Arrays(domain, 1, 1) for domain in domains]
    if not all(isinstance(shape.entry, Interval) for shape in shapes):
        raise Undefined("an optimum over several variables needs each to be real")
    ranges = [shape.entry for shape in shapes for _ in range(shape.height * shape.width)]

    def unpacked(flat: list[Any]) -> list[Any]:
        rest = iter(flat)
        return [shape.filled(lambda: next(rest)) for shape in shapes]

    def violations(flat: list[Any]) -> list[Any]:
        excess = [max(0, within.low - x, x - within.high) for x, within in zip(flat, ranges, strict=True)]
        for test in tests:
            names, (op, (kind, *sides)) = test.args
            if op != "relation" or kind not in ("=", "<", ">", r"\leq", r"\geq"):
                raise Undefined("a constraint must be an equation or an inequality")
            left, right = map(env.bind(dict(zip(names, unpacked(flat), strict=True))).value, sides)
            gaps = entries_of(right - left if kind in (">", r"\geq") else left - right)
            excess += gaps if kind == "=" else [max(0, gap) for gap in gaps]
        return excess

    def penalised(weight: Any) -> Callable[[list[Any]], Any]:
        def objective(flat: list[Any]) -> Any:
            value = attempt(lambda x: cost(*unpacked(x)), flat)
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
                raise Undefined("the constraints of an optimum cannot be met")
            flat = entries_of(chop(vector(flat), accuracy * magnitude(vector(flat))))
            places = unpacked(flat)
            found.append((places[0] if len(places) == 1 else vector(flat), cost(*places)))
    return sorted(found, key=lambda pair: pair[1])

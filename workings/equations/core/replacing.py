"""Puts values, or other variables, in place of the factors of a random variable."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random as Generator
from typing import cast

from ..numerics.matrix import Matrix
from ..numerics.meter import spend
from .lists import Listed
from .random import (
    Held,
    Monomial,
    NeedsOutcome,
    Random,
    RandomFactor,
    Replacements,
    Scalar,
    Source,
    Test,
    by_age,
    product,
    randoms_in,
    sources_of,
    total,
)


@dataclass
class Square:
    """As a replacement for a factor that only occurs squared: the value of its square."""

    value: Scalar


def substitute(value: Held, new: Replacements) -> Held:
    """Replaces factors at any depth. `new` also keeps what it has worked out, so that shared parts stay shared."""
    if isinstance(value, Random):
        return cast(Held, total([substitute_monomial(monomial, new) * own for monomial, own in value.terms.items()]))
    if isinstance(value, Matrix):
        return cast(Held, value.map(lambda entry: substitute(entry, new)))
    if isinstance(value, tuple | list):
        members = [substitute(member, new) for member in value]
        return cast(Held, Listed(value.first, members) if isinstance(value, Listed) else type(value)(members))
    return value


def outcome(value: Held, rng: Generator, chosen: Replacements) -> Held:
    """The value in one possible outcome, which agrees with the choices already made."""
    for source in sorted(sources_of(value), key=by_age):
        if not isinstance(source, Source):
            raise NeedsOutcome
        if source not in chosen:
            chosen[source] = source.kind(*substitute(source.parts, dict(chosen))).possible(rng)
    return substitute(value, dict(chosen))


def substitute_monomial(monomial: Monomial, new: Replacements) -> Scalar:
    """Tests go first: where one fails, the other factors need have no value."""
    spend(4 + 2 * len(monomial))
    for factor in monomial:
        if type(factor) is Test and not isinstance(held := _replaced(factor, new), Random) and not held:
            return 0
    values = [_replaced(factor, new) for factor in monomial]
    squares = [value.value for value in values if isinstance(value, Square)]
    return product(
        [*squares[::2], *(value for value in values if not isinstance(value, Square))] if squares else values
    )


def _replaced(factor: RandomFactor, new: Replacements) -> Scalar:
    if factor not in new:
        spend(10)
        changed = any(inner in new and not _is_itself(new[inner], inner) for inner in nested(factor))
        new[factor] = factor.remade(substitute(factor.parts, new)) if changed else factor.alone
    return new[factor]


def _is_itself(value: object, factor: RandomFactor) -> bool:
    return isinstance(value, Random) and value.terms == {(factor,): 1}


def nested(factor: RandomFactor) -> Iterator[RandomFactor]:
    """The factors inside this one, innermost first."""
    for random in randoms_in(factor.parts):
        for monomial in random.terms:
            for inner in monomial:
                if inner.parts:
                    yield from nested(inner)
                yield inner

"""Solves systems of equations, with any number of solutions, by the Gauss-Newton method."""

from collections.abc import Callable

from gmpy2 import InvalidOperationError, mpfr

from .linear import length, solve
from .meter import Real, Result, bits, spend, tiny
from .numbers import INF, magnitude
from .refusals import TooLarge, Undefined
from .shapes import as_matrix, entries_of, from_rows, identity, transpose, vector

Residual = Callable[[list[Real]], list[Real]]
FARTHEST = 10**10


def attempt(function: Callable[..., Result], *arguments: object) -> Result | None:
    """The function's value, or None where it has none."""
    try:
        return function(*arguments)
    except (Undefined, InvalidOperationError):
        return None
    except TooLarge:
        spend(1)  # raises again if it was the work that ran out
        return None


def find_root(residual: Residual, start: list[Real], digits: int) -> list[Real] | None:
    """Where the iteration comes to rest, to that many bits. The caller must test whether it is a root."""
    place: list[Real] = [mpfr(value) for value in start]
    values, slow = attempt(residual, place), 0
    for _ in range(2 * digits + 20):
        if values is None or length(values) == INF or slow > 6 or max(map(abs, place)) > FARTHEST:
            return None
        step = attempt(_step, residual, place, values) if any(values) else None
        if step is None or all(abs(d) <= tiny(digits) * (abs(x) + tiny(20)) for x, d in zip(place, step, strict=True)):
            return place if step is None else [x - d for x, d in zip(place, step, strict=True)]
        for halvings in (0, 1, 2, 4, 7, 11):
            trial = [x - d * tiny(halvings) for x, d in zip(place, step, strict=True)]
            tried = attempt(residual, trial)
            if tried is not None and length(tried) < length(values):
                slow += length(tried) > 0.9 * length(values)
                place, values = trial, tried
                break
        else:
            return place
    return None


def _step(residual: Residual, place: list[Real], values: list[Real]) -> list[Real] | None:
    """The shortest step that solves the linearised system as nearly as it can be."""
    slopes = []
    for index, value in enumerate(place):
        nudge = tiny(bits() // 2 - 4) * (abs(value) + tiny(20))
        moved = attempt(residual, [*place[:index], value + nudge, *place[index + 1 :]]) or values
        slopes.append([(after - before) / nudge for after, before in zip(moved, values, strict=True)])
    turned = from_rows(slopes)
    if not 0 < magnitude(turned) < INF:
        return None
    jacobian, damping = transpose(turned), magnitude(turned) ** 2 * tiny(bits() * 5 // 8)
    if len(values) <= len(place):
        return entries_of(turned * solve(jacobian * turned + identity(len(values)) * damping, vector(values)))
    gram = as_matrix(turned * jacobian + identity(len(place)) * damping)
    return entries_of(solve(gram, turned * vector(values)))

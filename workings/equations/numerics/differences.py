"""Derivatives by central differences, with enough extra digits to pay for the cancellation."""

from collections.abc import Callable
from math import comb

from gmpy2 import get_context, get_exp, mpfr

from .matrix import Array, Matrix, shaped
from .meter import Number, Real, bits, chose, meter, precision, tiny, tolerance, traced
from .numbers import chop, each_inexact, magnitude
from .refusals import OutOfRange, Singular, TooLarge, Undefined
from .shapes import as_matrix, build, entries_of, from_rows, transpose

OfArray = Callable[[Array], Array]
MOST_ORDER = 60


def derivative(function: OfArray, at: Array, order: int) -> Array:
    """By a vector, a number's derivative is its gradient or Hessian, and a vector's is its Jacobian."""
    if order == 0:
        return function(at)
    if not 0 < order <= MOST_ORDER:
        raise TooLarge(f"a derivative may have order {MOST_ORDER} at most")
    if not isinstance(at, Matrix):
        return _by_number(function, at, order)
    if order == 2 and at.width == 1:
        return _hessian(function, at)
    if order > 1:
        raise Undefined("that derivative is not a vector or a matrix")
    slopes = [_by_number(_along(function, at, index), entry, 1) for index, entry in enumerate(at.entries)]
    if not isinstance(slopes[0], Matrix):
        return shaped(at.height, at.width, slopes)
    if at.width > 1 or min(slopes[0].shape) > 1:
        raise Undefined("that derivative is not a vector or a matrix")
    return transpose(from_rows([entries_of(slope) for slope in slopes]))


def _along(function: OfArray, at: Matrix, index: int) -> OfArray:
    return lambda value: function(Matrix(*at.shape, [*at.entries[:index], value, *at.entries[index + 1 :]]))


def _by_number(function: OfArray, at: Number, order: int) -> Array:
    tolerance()
    digits = bits() // 4
    closeness = -get_exp(mpfr(abs(at))) if 0 < abs(at) < 0.5 else 0  # a step must not reach across zero
    step = tiny(digits + closeness)
    with precision(bits() + order * (digits + closeness) + 16):
        try:
            samples = [traced(function, at + (order - 2 * index) * step) for index in range(order + 1)]
        except OutOfRange:
            raise
        except Undefined:
            function(at)
            raise Singular("it has no derivative at the edge of where it is defined") from None
        values = [each_inexact(value) for value, _ in samples]
        change = sum(value * ((-1) ** index * comb(order, index)) for index, value in enumerate(values))
        size = max(map(magnitude, values))
        if not size and get_context().underflow:
            raise TooLarge("a value is too small to compute")
        if len({branch for _, branch in samples}) > 1:
            _require_smooth(function, at, step, digits)
        elif samples[0][1]:
            chose(samples[0][1])
        meter.cancelled |= magnitude(change) <= size * tiny(bits() - 40)
        return chop(change, size * tiny(bits() - 8 - order)) * (1 / (2 * step) ** order)


def _require_smooth(function: OfArray, at: Number, step: Real, digits: int) -> None:
    bend = function(at + step) + function(at - step) - function(at) * 2
    if magnitude(bend) > step * tiny(digits // 2):
        raise Singular("it is not differentiable there")


def _hessian(function: OfArray, at: Matrix) -> Array:
    def second(row: int, column: int) -> Array:
        if row == column:
            return _by_number(_along(function, at, row), at.entries[row], 2)
        moved = _along(lambda point: point, at, row)
        return _by_number(
            lambda value: _by_number(_along(function, as_matrix(moved(value)), column), at.entries[column], 1),
            at.entries[row],
            1,
        )

    lower = {(row, column): second(row, column) for row in range(at.height) for column in range(row + 1)}
    if any(as_matrix(entry).shape != (1, 1) for entry in lower.values()):
        raise Undefined("only a number has a Hessian")
    return build(at.height, at.height, lambda row, column: lower[max(row, column), min(row, column)])

"""Builds arrays, takes their entries, and brings two to one shape."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from .matrix import Additive, Array, Entry, Matrix, Operand, Same, Unsized, describe, is_plain_zero, shape_of, shaped
from .meter import Number, spend
from .refusals import TooLarge, Undefined

MOST_ENTRIES = 10_000


def build(height: int, width: int, entry: Callable[[int, int], Entry]) -> Entry | Matrix:
    if height * width > MOST_ENTRIES:
        raise TooLarge(f"an array may have {MOST_ENTRIES} entries at most")
    spend(height * width)
    return shaped(height, width, [entry(row, column) for row in range(height) for column in range(width)])


def from_rows(rows: Sequence[Sequence[Entry]]) -> Entry | Matrix:
    return shaped(len(rows), len(rows[0]), [entry for row in rows for entry in row])


def vector(entries: Iterable[Entry]) -> Entry | Matrix:
    listed = list(entries)
    return shaped(len(listed), 1, listed)


def identity(size: int) -> Array:
    return build(size, size, lambda row, column: int(row == column))


def as_matrix(value: Operand) -> Matrix:
    if isinstance(value, Unsized):
        value = value.settled()
    return value if isinstance(value, Matrix) else Matrix(1, 1, [value])


def entries_of(value: Operand | tuple[Operand, ...]) -> list[Number]:
    if isinstance(value, tuple):
        return [entry for member in value for entry in entries_of(member)]
    return as_matrix(value).entries if isinstance(value, Additive) else [value]


def each(change: Callable[[Number], Entry], value: Operand) -> Entry | Matrix:
    if isinstance(value, Unsized):
        value = value.at(1)
    return value.map(change) if isinstance(value, Matrix) else change(value)  # type: ignore[arg-type]


def transpose(value: Same) -> Same:
    if isinstance(value, Unsized):
        return Unsized(lambda size: transpose(value.at(size)), value.wide, value.tall, value.usual_size)
    if isinstance(value, Matrix) and min(value.shape) == 1 < len(value.entries):
        return Matrix(value.width, value.height, value.entries)
    return from_rows(value.columns) if isinstance(value, Matrix) else value


def alike(left: Operand, right: Operand) -> tuple[Array, Array]:
    """The two values in one shape, so that they can be compared entry by entry."""
    if isinstance(left, Unsized):
        left = left.alone() if isinstance(right, Unsized) or is_plain_zero(right) else left.like(right)
    if isinstance(right, Unsized):
        right = right.alone() if is_plain_zero(left) else right.like(left)
    if is_plain_zero(left):
        left = each(lambda _: 0, right)
    elif is_plain_zero(right):
        right = each(lambda _: 0, left)
    elif shape_of(left) != shape_of(right):
        raise Undefined(f"{describe(left)} is set against {describe(right)}")
    return left, right  # type: ignore[return-value]

"""Small matrices of exact or multiple-precision numbers. A vector is a column, and a 1 by 1 matrix is a number."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import add, mul, neg
from typing import Any

from workings.equations.errors import TooLarge, Undefined
from workings.equations.numerics.meter import spend

MOST_ENTRIES = 10_000


class Matrix:
    __slots__ = ("entries", "height", "width")

    def __init__(self, height: int, width: int, entries: list[Any]) -> None:
        self.height, self.width, self.entries = height, width, entries

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def rows(self) -> list[list[Any]]:
        return [self.entries[start : start + self.width] for start in range(0, len(self.entries), self.width)]

    @property
    def columns(self) -> list[list[Any]]:
        return [self.entries[start :: self.width] for start in range(self.width)]

    def map(self, change: Callable[[Any], Any]) -> Matrix:
        spend(len(self.entries))
        return Matrix(self.height, self.width, [change(entry) for entry in self.entries])

    def __neg__(self) -> Matrix:
        return self.map(neg)

    def __add__(self, other: Any) -> Any:
        if isinstance(other, Elastic):
            return NotImplemented
        if is_plain_zero(other):
            return self
        if shape_of(other) != self.shape:
            raise Undefined(f"{describe(self)} and {describe(other)} cannot be added")
        spend(len(self.entries))
        return Matrix(self.height, self.width, list(map(add, self.entries, other.entries)))

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Elastic):
            return NotImplemented
        if not isinstance(other, Matrix):
            return self.map(lambda entry: entry * other)
        if self.width != other.height:
            raise Undefined(f"{describe(self)} cannot multiply {describe(other)}")
        spend(8 + len(self.entries) * other.width // 2)
        columns = other.columns
        return shaped(self.height, other.width, [sum(map(mul, row, down)) for row in self.rows for down in columns])

    __rmul__ = __mul__


@dataclass(frozen=True)
class Elastic:
    """An array such as I or the vector of ones, which takes the size that its use demands."""

    at: Callable[[int], Any]
    tall: bool
    wide: bool
    usual_size: Callable[[], int]  # for a use that demands none

    def settled(self) -> Any:
        return self.at(self.usual_size())

    def like(self, other: Any) -> Any:
        return self.at(shape_of(other)[0 if self.tall else 1])

    def _then(self, at: Callable[[int], Any], tall: bool, wide: bool) -> Any:
        return Elastic(at, tall, wide, self.usual_size) if tall or wide else at(self.usual_size())

    def __neg__(self) -> Any:
        return self * -1

    def __add__(self, other: Any) -> Any:
        if isinstance(other, Elastic):
            return self._then(lambda size: self.at(size) + other.at(size), self.tall, self.wide)
        return self if is_plain_zero(other) else self.like(other) + other

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Elastic):
            return self._then(lambda size: self.at(size) * other.at(size), self.tall, other.wide)
        if isinstance(other, Matrix) and self.wide:
            return self.at(other.height) * other
        return self._then(lambda size: self.at(size) * other, self.tall, self.wide)

    def __rmul__(self, other: Any) -> Any:
        if isinstance(other, Matrix) and self.tall:
            return other * self.at(other.width)
        return self._then(lambda size: other * self.at(size), self.tall, self.wide)


def is_plain_zero(value: Any) -> bool:
    """A printed 0 stands for the zero of any shape."""
    return type(value) is int and value == 0


def shaped(height: int, width: int, entries: list[Any]) -> Any:
    if not entries:
        raise Undefined("an array has no entries")
    return entries[0] if len(entries) == 1 else Matrix(height, width, entries)


def build(height: int, width: int, entry: Callable[[int, int], Any]) -> Any:
    if height * width > MOST_ENTRIES:
        raise TooLarge(f"an array may have {MOST_ENTRIES} entries at most")
    spend(height * width)
    return shaped(height, width, [entry(row, column) for row in range(height) for column in range(width)])


def from_rows(rows: Sequence[Sequence[Any]]) -> Any:
    return shaped(len(rows), len(rows[0]), [entry for row in rows for entry in row])


def vector(entries: Iterable[Any]) -> Any:
    listed = list(entries)
    return shaped(len(listed), 1, listed)


def identity(size: int) -> Any:
    return build(size, size, lambda row, column: int(row == column))


def as_matrix(value: Any) -> Matrix:
    if isinstance(value, Elastic):
        value = value.settled()
    return value if isinstance(value, Matrix) else Matrix(1, 1, [value])


def entries_of(value: Any) -> list[Any]:
    if isinstance(value, tuple):
        return [entry for member in value for entry in entries_of(member)]
    return as_matrix(value).entries


def shape_of(value: Any) -> tuple[int, int]:
    return value.shape if isinstance(value, Matrix) else (1, 1)


def each(change: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, Elastic):
        value = value.at(1)
    return value.map(change) if isinstance(value, Matrix) else change(value)


def transpose(value: Any) -> Any:
    if isinstance(value, Elastic):
        return Elastic(lambda size: transpose(value.at(size)), value.wide, value.tall, value.usual_size)
    return from_rows(value.columns) if isinstance(value, Matrix) else value


def alike(left: Any, right: Any) -> tuple[Any, Any]:
    """The two values in one shape, so that they can be compared entry by entry."""
    if isinstance(left, Elastic):
        left = left.at(3) if isinstance(right, Elastic) or is_plain_zero(right) else left.like(right)
    if isinstance(right, Elastic):
        right = right.at(3) if is_plain_zero(left) else right.like(left)
    if is_plain_zero(left):
        return each(lambda _: 0, right), right
    if is_plain_zero(right):
        return left, each(lambda _: 0, left)
    if shape_of(left) != shape_of(right):
        raise Undefined(f"{describe(left)} is set against {describe(right)}")
    return left, right


def describe(value: Any) -> str:
    height, width = shape_of(value)
    if width > 1:
        return f"a {height} by {width} matrix"
    return f"a vector of length {height}" if height > 1 else "a number"

"""Small matrices of exact or multiple-precision numbers. A vector is a column, and a 1 by 1 matrix is a number."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import add, mul
from typing import Self, TypeAlias, TypeVar

from .meter import Number, spend
from .refusals import TooLarge, Undefined

MOST_ENTRIES = 10_000


class Additive:
    """Gives subtraction to an array or a random variable. Each types its own + and *, so this class has none."""

    __slots__ = ()

    def __neg__(self) -> Self:
        return self * -1  # type: ignore[operator, return-value]

    def __sub__(self, other: Entry) -> Self | Entry | Number:
        return self + -other  # type: ignore[operator]

    def __rsub__(self, other: Entry) -> Self | Entry | Number:
        return -self + other  # type: ignore[operator]


Operand: TypeAlias = Number | Additive
Entry = TypeVar("Entry", bound=Operand)


class Matrix(Additive):
    """Inside an average an entry may be random. It passes for a number here and in `each` and `alike`."""

    __slots__ = ("entries", "height", "width")

    def __init__(self, height: int, width: int, entries: list[Entry]) -> None:
        self.height, self.width = height, width
        self.entries: list[Number] = entries  # type: ignore[assignment]

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def rows(self) -> list[list[Number]]:
        return [self.entries[start : start + self.width] for start in range(0, len(self.entries), self.width)]

    @property
    def columns(self) -> list[list[Number]]:
        return [self.entries[start :: self.width] for start in range(self.width)]

    def map(self, change: Callable[[Number], Operand]) -> Matrix:
        spend(len(self.entries))
        return Matrix(self.height, self.width, list(map(change, self.entries)))

    def __add__(self, other: Array) -> Matrix:
        if isinstance(other, Unsized):
            return NotImplemented
        if is_plain_zero(other):
            return self
        if not isinstance(other, Matrix) or other.shape != self.shape:
            raise Undefined(f"{describe(self)} and {describe(other)} cannot be added")
        spend(len(self.entries))
        return Matrix(self.height, self.width, list(map(add, self.entries, other.entries)))

    __radd__ = __add__

    def __mul__(self, other: Array) -> Array:
        if isinstance(other, Unsized):
            return NotImplemented
        if not isinstance(other, Matrix):
            spend(len(self.entries))
            return Matrix(self.height, self.width, [entry * other for entry in self.entries])
        if self.width != other.height:
            raise Undefined(f"{describe(self)} cannot multiply {describe(other)}")
        spend(8 + len(self.entries) * other.width // 2)
        columns = other.columns
        return shaped(self.height, other.width, [sum(map(mul, row, down)) for row in self.rows for down in columns])

    __rmul__ = __mul__


@dataclass(frozen=True)
class Unsized(Additive):
    """An array such as I or the vector of ones, which takes the size that its use needs."""

    at: Callable[[int], Array]
    tall: bool
    wide: bool
    usual_size: Callable[[], int]  # for a use that needs none

    def settled(self) -> Array:
        return self.at(self.usual_size())

    def like(self, other: Operand) -> Array:
        return self.at(shape_of(other)[0 if self.tall else 1])

    def _then(self, at: Callable[[int], Array], tall: bool, wide: bool) -> Numeric:
        return Unsized(at, tall, wide, self.usual_size) if tall or wide else at(self.usual_size())

    def __add__(self, other: Numeric) -> Numeric:
        if isinstance(other, Unsized):
            return self._then(lambda size: self.at(size) + other.at(size), self.tall, self.wide)
        return self if is_plain_zero(other) else self.like(other) + other

    __radd__ = __add__

    def __mul__(self, other: Numeric) -> Numeric:
        if isinstance(other, Unsized):
            return self._then(lambda size: self.at(size) * other.at(size), self.tall, other.wide)
        if isinstance(other, Matrix) and self.wide:
            return self.at(other.height) * other
        return self._then(lambda size: self.at(size) * other, self.tall, self.wide)

    def __rmul__(self, other: Array) -> Numeric:
        if isinstance(other, Matrix) and self.tall:
            return other * self.at(other.width)
        return self._then(lambda size: other * self.at(size), self.tall, self.wide)


Array: TypeAlias = Number | Matrix  # a value whose shape is known
Numeric: TypeAlias = Array | Unsized
Shaped = TypeVar("Shaped", Number, Array)
Same = TypeVar("Same", Number, Array, Numeric)


def is_plain_zero(value: object) -> bool:
    """A printed 0 stands for the zero of any shape."""
    return type(value) is int and value == 0


def shaped(height: int, width: int, entries: list[Entry]) -> Entry | Matrix:
    if not entries:
        raise Undefined("an array has no entries")
    return entries[0] if len(entries) == 1 else Matrix(height, width, entries)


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


def shape_of(value: object) -> tuple[int, int]:
    return value.shape if isinstance(value, Matrix) else (1, 1)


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
        left = left.at(3) if isinstance(right, Unsized) or is_plain_zero(right) else left.like(right)
    if isinstance(right, Unsized):
        right = right.at(3) if is_plain_zero(left) else right.like(left)
    if is_plain_zero(left):
        left = each(lambda _: 0, right)
    elif is_plain_zero(right):
        right = each(lambda _: 0, left)
    elif shape_of(left) != shape_of(right):
        raise Undefined(f"{describe(left)} is set against {describe(right)}")
    return left, right  # type: ignore[return-value]


def describe(value: Operand) -> str:
    height, width = shape_of(value)
    if width > 1:
        return f"a {height} by {width} matrix"
    return f"a vector of length {height}" if height > 1 else "a number"

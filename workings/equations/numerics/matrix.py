"""Small matrices of exact or multiple-precision numbers. A vector is a column, and a 1 by 1 matrix is a number."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from operator import add, mul
from typing import Self, TypeAlias, TypeVar

from .meter import Number, spend
from .refusals import Undefined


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

    def alone(self) -> Array:
        """Where any size would do: the usual one, if there is one."""
        return self.at(size_or_any(self.usual_size))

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


def size_or_any(usual_size: Callable[[], int]) -> int:
    try:
        return max(usual_size(), 1)
    except Undefined:
        return 3


def is_plain_zero(value: object) -> bool:
    """A printed 0 stands for the zero of any shape."""
    return type(value) is int and value == 0


def shaped(height: int, width: int, entries: list[Entry]) -> Entry | Matrix:
    if not entries:
        raise Undefined("an array has no entries")
    return entries[0] if len(entries) == 1 else Matrix(height, width, entries)


def shape_of(value: object) -> tuple[int, int]:
    return value.shape if isinstance(value, Matrix) else (1, 1)


def describe(value: Operand) -> str:
    height, width = shape_of(value)
    if width > 1:
        return f"a {height} by {width} matrix"
    return f"a vector of length {height}" if height > 1 else "a number"

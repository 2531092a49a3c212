"""Building arrays and taking their entries."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, cast

from ..core.env import Env, Form, deferred
from ..core.lists import Listed, Row, Run, over_entries, spread
from ..core.names import indices_of, label
from ..core.nodes import ZERO, Literal, Node, Operator, Symbol
from ..core.parts import spell, split
from ..core.random import Quantity, is_random
from ..core.registry import Phrase, Rank, Reader, Usage, entry
from ..core.syntax import EMPTY, Syntax
from ..core.values import Function, Value
from ..numerics import linear
from ..numerics.matrix import Array, Matrix, Numeric, Unsized, describe, is_plain_zero, shape_of, shaped, size_or_any
from ..numerics.meter import Number
from ..numerics.numbers import whole
from ..numerics.refusals import OutOfRange, Undefined, Unreadable
from ..numerics.shapes import alike, as_matrix, build, entries_of, from_rows, identity, vector
from .dots import GAP, spliced

Indexed: TypeAlias = Numeric | Listed | Function


def _list(*items: Numeric | Run) -> Numeric:
    """A column of numbers, or vectors side by side."""
    values = spread(items)
    if values and all(isinstance(value, Matrix) and value.shape == (shape_of(values[0])[0], 1) for value in values):
        return _stack(Row(values))
    return vector(entry for value in values for entry in entries_of(value))


def _padded(gap: int, *cells: Numeric) -> Unsized:
    """A column of blocks in which a zero vector at position `gap` takes up what length is left."""
    before, after = entries_of(cells[:gap]), entries_of(cells[gap:])
    known = len(before) + len(after)
    return Unsized(lambda size: vector([*before, *[0] * (size - known), *after]), True, False, lambda: known + 1)


def _stack(*items: Row | Run) -> Numeric:
    """A matrix from rows of blocks. A 0, an I or a vector of ones takes the size of its neighbours."""
    rows = cast(list[Row], spread(items))
    if len({len(row) for row in rows}) != 1:
        raise Undefined("the rows of a matrix differ in length")
    if not any(isinstance(cell, Matrix | Unsized) for row in rows for cell in row):
        return from_rows(rows)

    def size(cells: Iterable[Numeric], axis: int) -> int | None:
        fixed = (shape_of(c)[axis] for c in cells if not isinstance(c, Unsized) and not is_plain_zero(c))
        thin = (1 for c in cells if isinstance(c, Unsized) and not (c.tall, c.wide)[axis])
        return next(fixed, None) or next(thin, None)

    heights, widths = [size(row, 0) for row in rows], [size(column, 1) for column in zip(*rows, strict=True)]
    for j, row in enumerate(rows):
        for k, cell in enumerate(row):
            if isinstance(cell, Unsized):
                row[k] = cell.at((cell.tall and heights[j]) or (cell.wide and widths[k]) or cell.usual_size())
                heights[j], widths[k] = heights[j] or shape_of(row[k])[0], widths[k] or shape_of(row[k])[1]
    lines = []
    for row, height in zip(rows, heights, strict=True):
        blocks = [alike(cell, filled(height or 1, width or 1, 1))[0] for cell, width in zip(row, widths, strict=True)]
        lines += [[x for block in blocks for x in as_matrix(block).rows[line]] for line in range(height or 1)]
    return from_rows(lines)


def filled(height: int, width: int, number: Number) -> Array:
    return build(height, width, lambda *_: number)


def position(index: object, first: int, size: int) -> int:
    """Counting from 0, where the printed indices count from `first`."""
    found = whole(index) - first
    if not 0 <= found < size:
        kind = OutOfRange if found >= size else Undefined
        raise kind(f"there is no entry {whole(index)}: the indices run from {first} to {first + size - 1}")
    return found


def _places(matrix: Matrix, indices: tuple[Quantity | slice, ...]) -> list[range]:
    """The rows and the columns that the indices pick."""
    if len(indices) == 1 and min(matrix.shape) == 1:
        indices = (indices[0], 1) if matrix.width == 1 else (1, indices[0])
    if len(indices) != 2:
        raise Undefined(f"{describe(matrix)} does not take {len(indices)} as its number of indices")
    spans = zip(indices, matrix.shape, strict=True)
    ends = [(at.start or 1, at.stop or size, size) if isinstance(at, slice) else (at, at, size) for at, size in spans]
    return [range(position(first, 1, size), position(last, 1, size) + 1) for first, last, size in ends]


def entry_of(array: Indexed, *indices: Number | slice) -> Array:
    if type(array) is Matrix and array.width == 1 == len(indices) and not isinstance(indices[0], slice):
        return array.entries[position(indices[0], 1, array.height)]
    if isinstance(array, Listed):
        member = array[position(indices[0], array.first, len(array))]
        return entry_of(member, *indices[1:]) if indices[1:] else member
    if callable(array):
        return array(*indices)  # type: ignore[return-value]
    matrix = as_matrix(array)
    rows, columns = _places(matrix, indices)
    return shaped(len(rows), len(columns), [matrix.entries[j * matrix.width + k] for j in rows for k in columns])


def _random_entry(array: Indexed, *indices: Number) -> Value:
    return deferred(_random_entry, array, *indices) if is_random(indices) else entry_of(array, *indices)


def _replaced(array: Indexed, value: Quantity, *indices: Quantity) -> Value:
    """A copy with one entry changed."""
    if callable(array):
        return lambda *at: value if at == indices else array(*at)
    if isinstance(array, Listed):
        at = position(indices[0], array.first, len(array))
        member = _replaced(array[at], value, *indices[1:]) if indices[1:] else value
        return Listed(array.first, (*array[:at], cast(Array, member), *array[at + 1 :]))
    matrix = as_matrix(array)
    ((row,), (column,)), entries = _places(matrix, indices), list[Quantity](matrix.entries)
    entries[row * matrix.width + column] = value
    return shaped(*matrix.shape, entries)


@dataclass(frozen=True, eq=False)
class _Recurrence:
    """A defined sequence with some terms changed, from which the later ones follow."""

    env: Env
    name: str
    changed: dict[tuple[Value, ...], Value]

    def __call__(self, *at: Value) -> Value:
        return self.changed[at] if at in self.changed else self.env.bind({self.name: self}).defined(self.name)(*at)


class Altered(Form):
    """An array, a list or a sequence with a `new` value at one place."""

    array: Symbol
    new: Node
    indices: tuple[Node, ...]

    def value(self, env: Env) -> Value:
        name, old, new = self.array.name, env.value(self.array), env.quantity(self.new)
        at = tuple(map(env.quantity, self.indices))
        if isinstance(old, _Recurrence) or (callable(old) and name in env.problem.bindings and name not in env.bound):
            return _Recurrence(env, name, {**(old.changed if isinstance(old, _Recurrence) else {}), at: new})
        return _replaced(cast(Indexed, old), new, *at)


def _gathered(sequence: Listed | Callable[..., Number], indices: int, unit: Unsized) -> Numeric:
    """The array whose entries were defined or declared one by one. If nothing bounds the indices, it takes any size."""
    if isinstance(sequence, Listed):
        return _list(*sequence)
    if indices == 1:
        return _list(*(value for _, value in over_entries(sequence)))
    if _is_endless(sequence):
        usual = partial(size_or_any, unit.usual_size)
        return Unsized(lambda size: build(size, size, lambda j, k: sequence(j + 1, k + 1)), True, True, usual)
    rows = [row for row, _ in over_entries(lambda row: sequence(row, 1))]
    return _stack(*(Row(value for _, value in over_entries(partial(sequence, row))) for row in rows))


def _is_endless(entries: Callable[[int, int], Number]) -> bool:
    try:
        entries(97, 97)
    except Undefined:
        return False
    return True


def _sized(array: Unsized, size: Number) -> Array:
    return array.at(whole(size))


def _row(*cells: Numeric | Run) -> Row:
    return Row(spread(cells))


LIST, STACK = Operator("a list", _list, polynomial=True), Operator("a matrix", _stack, polynomial=True)
ROW, PADDED = Operator("a row", _row, polynomial=True), Operator("a column", _padded, polynomial=True)
ENTRY = Operator("a subscript", entry_of, _random_entry)
GATHERED, SIZED = Operator("an array", _gathered, polynomial=True), Operator("a size", _sized)
SLICE, DELTA = Operator("a range", slice), Operator("a delta", lambda a, b: int(a == b))
ZEROS, DET = Operator("zeros", lambda size: filled(whole(size), 1, 0)), Operator("det", linear.determinant)


class Standard(Form):
    """The identity or the vector of ones. Where its use needs no size, it has the `usual` one."""

    square: bool
    usual: Symbol
    optional = True

    def value(self, env: Env) -> Unsized:
        def usual() -> int:
            if not any(self.usual.name in known for known in (env.bound, env.problem.bindings, env.problem.variables)):
                raise Undefined("nothing sets the size of I or of the vector of ones; add a subscript")
            return whole(env.value(self.usual))

        return Unsized(identity if self.square else lambda size: filled(size, 1, 1), True, self.square, usual)


def _coordinate(unit: Unsized, index: Number) -> Unsized:
    return Unsized(lambda size: entry_of(unit.at(size), slice(None), index), True, False, unit.usual_size)


COORDINATE = Operator("a coordinate vector", _coordinate)
IDENTITY = Standard(True, Symbol("n"))


def listed(items: list[Node]) -> Node:
    return LIST(*spliced(items))


def subscripted(reader: Reader, array: Node, subscript: Syntax) -> Node:
    """A subscript such as 12 or 2k is two indices of a matrix, but one of a vector."""
    name = array.name if isinstance(array, Symbol) else "A?"
    declaration = reader.scope.declaration(name)
    is_matrix = not (declaration and declaration.domain) or r"\times" in spell(declaration.domain)
    capital = re.sub(r"\\(math\w+|hat|tilde|bar)|[\\{]", "", name)[0].isupper()
    return ENTRY(array, *map(reader.index, indices_of(subscript, 2 if capital and is_matrix else None)))


PRINTED = r"\begin{vmatrix} a & b \\ x & y \end{vmatrix} = ay - bx"
MATRIX = Usage("Arrays", r"bmatrix pmatrix vmatrix", "A matrix of numbers or blocks; a determinant", PRINTED)


@entry("matrix bmatrix pmatrix Bmatrix vmatrix smallmatrix array", MATRIX)
def _matrix(phrase: Phrase) -> Node:
    content, read = phrase.head.atom.children[0], phrase.reader.read
    lines = [row for row in split(content, r"\\") if row != EMPTY]
    zeros = [at for at, line in enumerate(lines) if spell(line) == r"\mathbf{0}"]
    if "&" not in spell(content) and len(zeros) == 1 < len(lines):
        return phrase.finished(
            PADDED(Literal(zeros[0]), *(read(line) for at, line in enumerate(lines) if at != zeros[0]))
        )
    rows: list[Node] = []
    for line in lines:
        cells = [read(cell) for cell in split(line, "&") if cell != EMPTY or "dots" not in spell(line)]
        rows.append(GAP if set(cells) == {GAP} else ROW(*spliced(cells)))
    tree = STACK(*spliced(rows))
    return phrase.finished(DET(tree) if spell(phrase.head.atom).startswith("vmatrix") else tree)


STANDARD = Usage(
    "Arrays", r"I I_n \mathbf{1} \mathbf{0} \mathbf{e}_i \delta_{ij}", "Sized by use", r"\mathbf{1}^T \mathbf{1} = n"
)
ONES = (r"\mathbf{1}", r"\mathbb{1}")


def is_standard(phrase: Phrase) -> bool:
    needs_index = {r"\delta": 2, r"\mathbf{e}": 1}.get(phrase.name, 0)
    return needs_index <= (len(indices_of(phrase.below, 2)) if phrase.below else 0)


def _beside_a_number(phrase: Phrase) -> bool:
    """The page's number δ does not hide Kronecker's δ_ij."""
    declaration, found = phrase.reader.scope.declaration(phrase.name), phrase.reference
    plain = declaration and not declaration.array and not declaration.function and found and found.name == phrase.name
    return bool(
        plain and phrase.below and is_standard(phrase) and not phrase.reader.knows(rf"\mathbf{{{phrase.name}}}")
    )


@entry(r"\delta", STANDARD, _beside_a_number, rank=Rank.UNMISTAKABLE)
@entry(r"\mathbf{I} \mathbf{0} \mathbf{e} \delta", STANDARD, is_standard)
def read_standard(phrase: Phrase) -> Node:
    reader, name, below = phrase.reader, phrase.name, phrase.below
    tree: Node = ZERO if name == r"\mathbf{0}" else Standard(name not in ONES, IDENTITY.usual)
    if below and name == r"\mathbf{0}":
        if not label(below) and not spell(below).isdigit():
            raise Unreadable("the subscript of a zero vector is its length")
        tree = ZEROS(reader.read(below))
    elif below and name == r"\mathbf{e}":
        tree = COORDINATE(IDENTITY, reader.index(below))
    elif below and len(indices := indices_of(below, 2 if name == r"\delta" else None)) == 2:
        tree = DELTA(*map(reader.index, indices))
    elif below:
        tree = SIZED(tree, reader.read(below))
    return phrase.finished(tree, "_")

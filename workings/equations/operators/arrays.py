"""Building arrays, taking their entries, and the operations of linear algebra."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from operator import mul
from typing import Any, Self

from gmpy2 import mpc, mpq

from workings.equations.errors import OutOfRange, Undefined
from workings.equations.evaluate import OPERATORS, Env, form, operator
from workings.equations.numerics import linear
from workings.equations.numerics.matrix import (
    Elastic,
    Matrix,
    alike,
    as_matrix,
    build,
    describe,
    entries_of,
    from_rows,
    identity,
    is_plain_zero,
    shape_of,
    shaped,
    transpose,
    vector,
)
from workings.equations.numerics.meter import spend
from workings.equations.numerics.numbers import INF, conjugate, divide, power, real, square_root, whole
from workings.equations.tree import Node

WHOLE_LINE = slice(None)
MOST_INDICES = 400


class Listed(tuple[Any, ...]):
    """The members of a list such as x_0, ..., x_n."""

    first: int

    def __new__(cls, first: int, members: Any) -> Self:
        listed = super().__new__(cls, members)
        listed.first = first
        return listed


class Run(list[Any]):
    """The values that dots stand for."""


OPERATORS.update(transpose=transpose, adjoint=linear.adjoint, det=linear.determinant, rank=linear.rank)
OPERATORS.update(pseudoinverse=linear.pseudoinverse, tr=lambda value: sum(_diagonal(linear.square(value))))
OPERATORS.update({"slice": slice, "delta": lambda a, b: int(a == b)})
OPERATORS.update({"nuclear": lambda value: sum(linear.singular_values(value))})
OPERATORS.update({"least eigenvalue": linear.smallest_eigenvalue})
OPERATORS.update(vec=lambda value: vector(entries_of(transpose(value))))
OPERATORS.update(sized=lambda array, size: array.at(whole(size)))
OPERATORS.update(identity=lambda usual: Elastic(identity, True, True, usual))
OPERATORS.update(ones=lambda usual: Elastic(lambda size: build(size, 1, lambda *_: 1), True, False, usual))


@form("usual size")
def _usual_size(env: Env, size: Node) -> Callable[[], int]:
    def usual() -> int:
        problem, name = env.point.problem, size.args[0]
        if name not in env.bound and name not in problem.definitions and name not in problem.declarations:
            raise Undefined("nothing sets the size of I or of the vector of ones; add a subscript")
        return whole(env.value(size))

    return usual


@operator("coordinate")
def _coordinate(usual: Callable[[], int], index: Any) -> Elastic:
    return Elastic(lambda size: entry(identity(size), WHOLE_LINE, index), True, False, usual)


@operator("transpose or power")
def _transpose_or_power(value: Any, exponent: Any) -> Any:
    return transpose(value) if isinstance(value, Matrix | Elastic) else power(value, exponent)


def _spread(items: tuple[Any, ...]) -> list[Any]:
    return [value for item in items for value in (item if isinstance(item, Run) else [item])]


@operator("list")
def _list(*items: Any) -> Any:
    """A column of numbers, or vectors side by side."""
    values = _spread(items)
    if all(shape_of(value)[1] == 1 and shape_of(value) == shape_of(values[0]) for value in values):
        return _stack(list(values)) if isinstance(values[0], Matrix) else vector(values)
    return vector(entry for value in values for entry in entries_of(value))


OPERATORS["row"] = lambda *cells: _spread(cells)


OPERATORS["zeros"] = lambda size: build(whole(size), 1, lambda *_: 0)


@operator("padded")
def _padded(*cells: Any) -> Elastic:
    """A column of blocks in which a zero vector, given as None, takes up what length is left."""
    known = sum(shape_of(cell)[0] for cell in cells if cell is not None)

    def at(size: int) -> Any:
        return vector(x for cell in cells for x in ([0] * (size - known) if cell is None else entries_of(cell)))

    return Elastic(at, True, False, lambda: known + 1)


@operator("stack")
def _stack(*items: Any) -> Any:
    """A matrix from rows of blocks. A 0, an I or a vector of ones takes the size of its neighbours."""
    rows = _spread(items)
    if len({len(row) for row in rows}) > 1:
        raise Undefined("the rows of a matrix differ in length")
    if not any(isinstance(cell, Matrix | Elastic) for row in rows for cell in row):
        return from_rows(rows)

    def size(cells: Any, axis: int) -> int | None:
        fixed = (shape_of(c)[axis] for c in cells if not isinstance(c, Elastic) and not is_plain_zero(c))
        thin = (1 for c in cells if isinstance(c, Elastic) and not (c.tall, c.wide)[axis])
        return next(fixed, None) or next(thin, None)

    heights, widths = [size(row, 0) for row in rows], [size(column, 1) for column in zip(*rows, strict=True)]
    for j, row in enumerate(rows):
        for k, cell in enumerate(row):
            if isinstance(cell, Elastic):
                known = (cell.tall and heights[j]) or (cell.wide and widths[k])
                row[k] = cell.at(known or cell.usual_size())
                heights[j], widths[k] = heights[j] or shape_of(row[k])[0], widths[k] or shape_of(row[k])[1]
    lines = []
    for row, height in zip(rows, heights, strict=True):
        shapes = [(height or 1, width or 1) for width in widths]
        blocks = [alike(cell, build(*shape, lambda *_: 1))[0] for cell, shape in zip(row, shapes, strict=True)]
        lines += [[x for block in blocks for x in as_matrix(block).rows[line]] for line in range(height or 1)]
    return from_rows(lines)


def _position(index: Any, first: int, size: int) -> int:
    position = whole(index) - first
    if not 0 <= position < size:
        kind = OutOfRange if position >= size else Undefined
        raise kind(f"there is no entry {whole(index)}: the indices run from {first} to {first + size - 1}")
    return position


def _positions(matrix: Matrix, indices: tuple[Any, ...]) -> tuple[Any, Any]:
    if len(indices) == 1 and min(matrix.shape) == 1:
        indices = (indices[0], 1) if matrix.width == 1 else (1, indices[0])
    if len(indices) != 2:
        raise Undefined(f"{describe(matrix)} does not take {len(indices)} as its number of indices")
    rows, columns = (_span(index, size) for index, size in zip(indices, matrix.shape, strict=True))
    return rows, columns


def _span(index: Any, size: int) -> range:
    first, last = (index.start or 1, index.stop or size) if isinstance(index, slice) else (index, index)
    return range(_position(first, 1, size), _position(last, 1, size) + 1)


@operator("entry")
def entry(array: Any, *indices: Any) -> Any:
    if type(array) is Matrix and array.width == 1 == len(indices):
        return array.entries[_position(indices[0], 1, array.height)]
    if isinstance(array, Listed):
        member = array[_position(indices[0], array.first, len(array))]
        return entry(member, *indices[1:]) if indices[1:] else member
    if callable(array):
        return array(*indices)
    matrix = as_matrix(array)
    rows, columns = _positions(matrix, indices)
    return shaped(len(rows), len(columns), [matrix.entries[j * matrix.width + k] for j in rows for k in columns])


@operator("replaced")
def _replaced(array: Any, value: Any, *indices: Any) -> Any:
    """A copy with one entry changed."""
    if callable(array):
        return lambda *at: value if at == indices else array(*at)
    if isinstance(array, Listed):
        at = _position(indices[0], array.first, len(array))
        member = _replaced(array[at], value, *indices[1:]) if indices[1:] else value
        return Listed(array.first, (*array[:at], member, *array[at + 1 :]))
    matrix = as_matrix(array)
    ((row,), (column,)), entries = _positions(matrix, indices), list(matrix.entries)
    entries[row * matrix.width + column] = value
    return shaped(*matrix.shape, entries)


def over_entries(term: Callable[[int], Any]) -> Iterator[tuple[int, Any]]:
    """The index and the term for 1, 2, ..., as far as the arrays in the term have entries."""
    for index in count(1):
        if index > MOST_INDICES:
            raise Undefined("nothing bounds an index; write its range")
        try:
            yield index, term(index)
        except OutOfRange:
            if index == 1:
                raise
            return


@operator("gathered")
def _gathered(sequence: Any, indices: int) -> Any:
    """The array whose entries were defined or declared one by one."""
    if isinstance(sequence, Listed):
        return _list(*sequence)
    if indices == 1:
        return _list(*(value for _, value in over_entries(sequence)))
    rows = [row for row, _ in over_entries(lambda row: sequence(row, 1))]
    return from_rows([[value for _, value in over_entries(partial(sequence, row))] for row in rows])


@operator("bar")
def _bar(body: Callable[..., Any], last: Any, *arrays: Any) -> Any:
    if any(callable(array) for array in arrays) and last is None:
        values = [v for _, v in over_entries(lambda index: body(*(entry(array, index) for array in arrays)))]
    elif any(type(x) is mpc for array in arrays if not callable(array) for x in entries_of(array)):
        whole_value = OPERATORS["conjugate"](body(*(vector(a) if isinstance(a, Listed) else a for a in arrays)))
        return whole_value if last is None else entry(whole_value, last)
    else:
        lists = [_members(array, last) for array in arrays]
        size = max(map(len, lists))
        values = [
            body(*line) for line in zip(*(each * size if len(each) == 1 else each for each in lists), strict=True)
        ]
    return divide(sum(values), len(values))


def _members(array: Any, last: Any) -> list[Any]:
    if last is not None:
        return [entry(array, index) for index in range(1, whole(last) + 1)]
    if isinstance(array, Matrix) and array.width > 1:
        raise Undefined("a bar over a matrix has no meaning here")
    return list(array) if isinstance(array, Listed) else entries_of(array)


def _diagonal(matrix: Matrix) -> list[Any]:
    return [matrix.entries[index * (matrix.width + 1)] for index in range(min(matrix.shape))]


@operator("diag")
def _diag(*items: Any) -> Any:
    if len(items) == 1 and min(shape_of(items[0])) > 1:
        return vector(_diagonal(items[0]))
    values = [value for item in _spread(items) for value in entries_of(item)]
    return build(len(values), len(values), lambda row, column: values[row] if row == column else 0)


def _paired(combine: Callable[[Any, Any], Any], left: Any, right: Any) -> Any:
    first, second = map(as_matrix, alike(left, right))
    spend(len(first.entries))
    return shaped(*first.shape, list(map(combine, first.entries, second.entries)))


OPERATORS.update(hadamard=partial(_paired, mul), quotients=partial(_paired, divide))
OPERATORS.update(inner=lambda left, right: sum(entries_of(_paired(lambda a, b: a * conjugate(b), left, right))))


@operator("dot")
def _dot(left: Any, right: Any) -> Any:
    columns = [
        value.width == 1 if isinstance(value, Matrix) else isinstance(value, Elastic) and not value.wide
        for value in (left, right)
    ]
    return sum(entries_of(_paired(mul, left, right))) if all(columns) else left * right


@operator("spoiled")
def _spoiled(value: Any) -> Any:
    """Another value of the same shape, in no simple relation to this one."""
    matrix = as_matrix(value)
    return shaped(*matrix.shape, [x * (x + 15) * mpq(1, 11) + mpq(1, 3 + at) for at, x in enumerate(matrix.entries)])


@operator("adj")
def _adjugate(value: Any) -> Any:
    rows = linear.square(value).rows

    def cofactor(column: int, row: int) -> Any:
        minor = [line[:column] + line[column + 1 :] for line in rows[:row] + rows[row + 1 :]]
        return (-1) ** (row + column) * linear.determinant(from_rows(minor)) if minor else 1

    return build(len(rows), len(rows), cofactor)


@operator("cross")
def _cross(left: Any, right: Any) -> Any:
    if not shape_of(left) == shape_of(right) == (3, 1):
        return left * right
    a, b = left.entries, right.entries
    return vector(a[k - 2] * b[k - 1] - a[k - 1] * b[k - 2] for k in range(3))


@operator("kronecker")
def _kronecker(left: Any, right: Any) -> Any:
    outer, (height, width), inner = as_matrix(left).rows, as_matrix(right).shape, as_matrix(right).rows
    size = len(outer) * height, len(outer[0]) * width
    return build(*size, lambda j, k: outer[j // height][k // width] * inner[j % height][k % width])


@operator("norm")
def _norm(value: Any, order: Any) -> Any:
    matrix = as_matrix(value)
    if min(matrix.shape) > 1:
        if order == 2:
            return linear.singular_values(matrix)[0]
        lines = {1: matrix.columns, INF: matrix.rows}[order] if order in (1, INF) else None
        if lines is None:
            raise Undefined("a matrix norm has order 1, 2 or infinity")
        return max(sum(map(abs, line)) for line in lines)
    if order == 2:
        spend(len(matrix.entries))
        return square_root(sum(x.real**2 + x.imag**2 if type(x) is mpc else x * x for x in matrix.entries))
    sizes = [OPERATORS["absolute"](x) for x in matrix.entries]
    if order in (0, INF):
        return OPERATORS["maximum"](vector(sizes)) if order else sum(size != 0 for size in sizes)
    return power(sum(power(size, order) for size in sizes), divide(1, real(order)))


OPERATORS["frobenius"] = lambda value: _norm(vector(entries_of(value)), 2)


def _ranked(values: list[Any], index: Any) -> Any:
    return values[-1 if index is None else _position(index, 1, len(values))]


OPERATORS["eigenvalue"] = lambda matrix, index: _ranked(linear.eigenvalues(matrix), index)
OPERATORS["singular value"] = lambda matrix, index: _ranked(linear.singular_values(matrix), index)


@operator("condition")
def _condition(matrix: Any) -> Any:
    values = linear.singular_values(matrix)
    return divide(values[0], values[-1])

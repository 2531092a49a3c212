"""The operations of linear algebra, and the bar that is a mean or a conjugate."""

import re
from collections.abc import Sequence
from functools import partial
from operator import mul
from typing import cast

from gmpy2 import mpc

from ..core.env import Env, Form
from ..core.lists import Listed, Run, over_entries, spread
from ..core.names import holder, stem, stem_of
from ..core.nodes import ONE, Lambda, Node, Operator, Symbol
from ..core.parts import letters_in, spell
from ..core.registry import Phrase, Rank, Reader, Usage, entry, infix
from ..core.syntax import Bracket, Factor
from ..numerics import linear
from ..numerics.matrix import Array, Matrix, Numeric, Unsized, shape_of
from ..numerics.meter import Number, Real
from ..numerics.numbers import INF, conjugate, divide, whole
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import as_matrix, build, each, entries_of, from_rows, transpose, vector
from .arithmetic import INFINITY, TIMES
from .arrays import DET, LIST, Indexed, entry_of, position
from .brackets import paired
from .operands import before_bracket, is_function, named, take_operand


def _diagonal(matrix: Matrix) -> list[Number]:
    return [matrix.entries[index * (matrix.width + 1)] for index in range(min(matrix.shape))]


def _diag(*items: Numeric | Run) -> Array:
    if len(items) == 1 and isinstance(items[0], Matrix) and min(items[0].shape) > 1:
        return vector(_diagonal(items[0]))
    values = [value for item in spread(items) for value in entries_of(item)]
    return build(len(values), len(values), lambda row, column: values[row] if row == column else 0)


def _dot(left: Numeric, right: Numeric) -> Numeric:
    columns = [x.width == 1 if isinstance(x, Matrix) else isinstance(x, Unsized) and not x.wide for x in (left, right)]
    return sum(entries_of(paired(mul, left, right))) if all(columns) else left * right


def _cross(left: Numeric, right: Numeric) -> Numeric:
    if not shape_of(left) == shape_of(right) == (3, 1):
        return left * right
    a, b = entries_of(left), entries_of(right)
    return vector(a[k - 2] * b[k - 1] - a[k - 1] * b[k - 2] for k in range(3))


def _kronecker(left: Numeric, right: Numeric) -> Array:
    outer, (height, width), inner = as_matrix(left).rows, as_matrix(right).shape, as_matrix(right).rows
    size = len(outer) * height, len(outer[0]) * width
    return build(*size, lambda j, k: outer[j // height][k // width] * inner[j % height][k % width])


def _adjugate(value: Numeric) -> Array:
    rows = linear.square(value).rows

    def cofactor(column: int, row: int) -> Number:
        minor = [line[:column] + line[column + 1 :] for line in rows[:row] + rows[row + 1 :]]
        return (-1) ** (row + column) * linear.determinant(from_rows(minor)) if minor else 1

    return build(len(rows), len(rows), cofactor)


def _ranked(values: list[Number], index: Real) -> Number:
    return values[-1 if index == INF else position(index, 1, len(values))]


def _condition_number(matrix: Numeric) -> Number:
    values = linear.singular_values(matrix)
    return divide(values[0], values[-1])


TRANSPOSE = Operator("a transpose", transpose, polynomial=True)
ADJOINT, PSEUDOINVERSE = Operator("an adjoint", linear.adjoint, polynomial=True), Operator("†", linear.pseudoinverse)
CONJUGATE = Operator("a conjugate", partial(each, conjugate), polynomial=True)
DOT, CROSS = Operator("a product", _dot, polynomial=True), Operator("a product", _cross, polynomial=True)
DIAG, CONDITION_NUMBER = Operator("diag", _diag, polynomial=True), Operator("a condition number", _condition_number)
EIGENVALUE = Operator("an eigenvalue", lambda matrix, index: _ranked(linear.eigenvalues(matrix), index))
SINGULAR_VALUE = Operator("a singular value", lambda matrix, index: _ranked(linear.singular_values(matrix), index))

U_V = r"\mathbf{u} \cdot \mathbf{v} = \mathbf{1}^T (\mathbf{u} \odot \mathbf{v})"
infix(r"\cdot", DOT, Usage("Matrices", r"\cdot", "Of two vectors, the dot product", U_V))
infix(r"\times", CROSS, Usage("Matrices", r"\times", "Of two 3-vectors, the cross product", r"2 \times 3 = 6"))
infix("*", TIMES, Usage("Numbers", "* /", "A product; a quotient", "2 * 3 = 12/2"))
infix(r"\odot", Operator("⊙", partial(paired, mul), polynomial=True), Usage("Matrices", r"\odot", "By entries", U_V))
QUOTIENTS = Usage("Matrices", r"\oslash", "Quotients of entries", r"A \oslash (\mathbf{1} \mathbf{1}^T) = A")
infix(r"\oslash", Operator("⊘", partial(paired, divide)), QUOTIENTS)
KRONECKER = Usage("Matrices", r"\otimes", "Kronecker's product", r"(A \otimes B)^T = A^T \otimes B^T")
infix(r"\otimes", Operator("⊗", _kronecker, polynomial=True), KRONECKER)

NAMES = r"\det tr rank diag adj vec"
USUAL = Usage("Matrices", NAMES, r"Write the words with `\operatorname`", r"A \operatorname{adj}(A) = \det(A) I")
named(r"\det", DET, USUAL)
named(r"\tr \Tr \trace", Operator("tr", lambda value: sum(_diagonal(linear.square(value))), polynomial=True), USUAL)
named(r"\rank", Operator("rank", linear.rank), USUAL)
named(r"\diag", lambda tree: DIAG(*LIST.of(tree) or [tree]), USUAL)
named(r"\adj", Operator("adj", _adjugate), USUAL)
named(r"\vec", Operator("vec", lambda value: vector(entries_of(transpose(value))), polynomial=True), USUAL)

WRITTEN = r"\lambda_i(A) \lambda_{\min}(A) \sigma_i(A) \kappa(A)"
SPECTRA = Usage("Matrices", WRITTEN, "Eigenvalues and singular values, largest first", r"\sigma_{\max}(A) = \|A\|")


def _is_spectrum(phrase: Phrase) -> bool:
    """Whether a matrix follows λ_i or σ_i. If the page has its own λ_i, that must be plain to see."""
    reader, found, operand = phrase.reader, phrase.reference, spell(phrase.bracket("("))
    if not phrase.below or (found and (is_function(reader, found.name) or "_" not in dict(found.scripts))):
        return False
    if holder(reader.scope, reader.local, phrase.name) or (found and found.name != phrase.name):
        fixed = not letters_in(phrase.below) - {r"\max", r"\min"} and bool(re.search(r"[A-Z]\}?$", operand))
        return fixed or bool(re.fullmatch(r"\{?([A-Z]|\\[A-Z][a-z]+)\}?", re.sub(r"\^\{T\}|\\mathbf", "", operand)))
    return bool(re.search(r"[A-Z]|matrix", operand))


@entry(r"\lambda \sigma", SPECTRA, _is_spectrum, "_^", Rank.UNMISTAKABLE)
def _spectrum(phrase: Phrase) -> Node:
    assert phrase.below
    index = {r"\max": ONE, r"\min": INFINITY}.get(spell(phrase.below)) or phrase.reader.index(phrase.below)
    operand, after = take_operand(phrase.reader, phrase.rest)
    operator = EIGENVALUE if phrase.name == r"\lambda" else SINGULAR_VALUE
    return phrase.finished(operator(phrase.reader.read(operand), index), "_", after)


@entry(r"\kappa \cond", SPECTRA, lambda phrase: before_bracket(phrase) and spell(phrase.below) in ("", "2"), "_^")
def _condition(phrase: Phrase) -> Node:
    operand, after = take_operand(phrase.reader, phrase.rest)
    return phrase.finished(CONDITION_NUMBER(phrase.reader.read(operand)), "_", after)


class Mean(Form):
    """The mean of `body` over the entries of the arrays, up to any `last` one. Of complex arrays, the conjugate."""

    body: Lambda
    last: Node | None
    arrays: tuple[Node, ...]

    def value(self, env: Env) -> Numeric:
        body, last = env.function(self.body), whole(env.quantity(self.last)) if self.last else None
        arrays = cast(list[Indexed], [env.value(array) for array in self.arrays])
        if any(map(callable, arrays)) and last is None:
            values = [v for _, v in over_entries(lambda index: body(*(entry_of(array, index) for array in arrays)))]
        elif any(type(x) is mpc for array in arrays if not callable(array) for x in entries_of(array)):
            conjugated = each(conjugate, body(*(vector(a) if isinstance(a, Listed) else a for a in arrays)))
            return conjugated if last is None else entry_of(conjugated, last)
        else:
            lists = [_members(array, last) for array in arrays]
            if len(sizes := set(map(len, lists)) - {1}) > 1:
                raise Undefined("the arrays under a bar differ in length")
            values = [body(*(line[at % len(line)] for line in lists)) for at in range(max(sizes, default=1))]
        return divide(sum(values), len(values))

    on_random = value


def _members(array: Indexed, last: int | None) -> Sequence[Array]:
    if last is not None:
        return [entry_of(array, index) for index in range(1, last + 1)]
    if isinstance(array, Matrix) and array.width > 1:
        raise Undefined("a bar over a matrix has no meaning here")
    return list(array) if isinstance(array, Listed) else entries_of(array)  # type: ignore[arg-type]  # a function has a last


def is_real_number(reader: Reader, tree: Node) -> bool:
    """Whether it is a symbol declared as one real number, on which a star, a bar or a prime would mean nothing."""
    declaration = isinstance(tree, Symbol) and tree.name not in reader.local and reader.scope.declaration(tree.name)
    return bool(declaration and not declaration.array and r"\mathbb{C}" not in spell(declaration.domain))


MEAN = r"\bar{u} = \frac{1}{n} \sum_i u_i"


@entry(r"\bar", Usage("Arrays", r"\bar{x} \overline{xy}", "The mean of the entries, or the conjugate", MEAN))
def _bar(phrase: Phrase) -> Node:
    reader, scope, body = phrase.reader, phrase.reader.scope, phrase.head.atom.children[0]
    if spell(body).isdigit():
        raise Unreadable("a bar over digits is not read; write a recurring decimal as 0.1666\\ldots")
    letters = {stem(body), *(stem_of(part) for part in body.all(Factor) if not part.script("_"))}
    arrays: dict[str, Node] = {}
    for name in sorted(filter(None, letters)):
        array = holder(scope, reader.local, name)
        newer = scope.age(name + "_") > scope.age(array or name) or (name + "_" in scope and not array)
        if array := name + "_" if newer or (scope.definition(name + "_") and not reader.knows(name)) else array:
            arrays[name] = Symbol(array)
    whole_arrays = any(part.opening in (r"\langle", r"\|") for part in body.all(Bracket))
    whole_arrays |= r"\mathbf" in spell(body) and any(is_function(reader, name) for name in letters)
    if arrays and not whole_arrays and "^{T}" not in spell(body).replace(r"\top", "T"):
        mean = Lambda(tuple(arrays), reader.within(*arrays).read(body))
        last = reader.index(phrase.below) if phrase.below else None
        return phrase.finished(Mean(mean, last, tuple(arrays.values())), "_")
    if is_real_number(reader, tree := reader.read(body)) and not scope.words(stem(body)) & {"events", "partition"}:
        raise Unreadable(f"{spell(body)} is one real number, and nothing declares {spell(phrase.head)}")
    return phrase.finished(CONJUGATE(tree))

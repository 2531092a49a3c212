"""Brackets that group, and those that are functions: absolute values, floors, norms and inner products."""

from collections.abc import Callable
from functools import partial

from gmpy2 import mpc

from ..core.env import deferred, operate
from ..core.lists import Listed, Run, spread
from ..core.names import label
from ..core.nodes import TWO, Node, Operator, Symbol, call
from ..core.parts import inside, spell, split
from ..core.random import Applied, Quantity, Summand, is_random, total
from ..core.registry import Phrase, Reader, Usage, entry
from ..core.sets import Countable
from ..core.syntax import Bracket, Syntax
from ..numerics import linear
from ..numerics.matrix import Array, Matrix, Numeric, Unsized, shaped
from ..numerics.meter import Number, chose, spend
from ..numerics.numbers import INF, conjugate, divide, floor, power, real, square_root
from ..numerics.refusals import Undefined, Unreadable
from ..numerics.shapes import alike, as_matrix, each, entries_of, vector
from .arithmetic import SquareRoot, root
from .operands import arguments_for
from .sets import read_set

INNER_PRODUCT, NORM_BARS = r"\langle\rangle", r"\|"  # the names of the page's own
CLOSERS = {"(": ")", "[": "]", r"\{": r"\}", r"\langle": r"\rangle", r"\lfloor": r"\rfloor", r"\lceil": r"\rceil"}


def largest(*values: Summand) -> Summand:
    if is_random(values):
        return Applied(largest, *values).alone if len(values) > 1 else values[0]  # type: ignore[return-value]
    best = max(numbers := list(map(real, values)))
    chose(numbers.index(best))
    return best


def extreme(sign: int, *items: Numeric | Run | Listed | Countable) -> Quantity:
    """Of one array or set, over its entries; of several values, entry by entry."""
    given = spread(items)
    if len(given) == 1:
        given = [*(given[0].members() if isinstance(given[0], Countable) else entries_of(given[0]))]
    if not (values := [x for x in given if not isinstance(x, Countable | Listed)]) or len(values) < len(given):
        raise Undefined("a maximum or minimum is of numbers, or of one set that is not empty")
    if array := next((value for value in values if isinstance(value, Matrix)), None):
        lines = [entries_of(alike(x, array)[0]) if isinstance(x, Matrix) else [x] * len(array.entries) for x in values]
        return Matrix(*array.shape, [extreme(sign, *line) for line in zip(*lines, strict=True)])
    return largest(*values) if sign > 0 else -largest(*(-value for value in values))


def _maximum(*items: Numeric | Run | Listed | Countable) -> Quantity:
    return extreme(1, *items)


def _minimum(*items: Numeric | Run | Listed | Countable) -> Quantity:
    return extreme(-1, *items)


def _absolute(value: Numeric | Countable) -> Array:
    if isinstance(value, Matrix | Unsized):
        return linear.determinant(value) if as_matrix(value).width > 1 else each(_absolute, value)
    if isinstance(value, Countable):
        return value.size
    if type(value) is not mpc:
        chose(value < 0)
    return abs(value)


def _random_absolute(value: Array) -> Quantity:
    wide = as_matrix(value).width > 1
    return deferred(partial(operate, ABSOLUTE), value) if wide else each(lambda x: largest(x, -x), value)


def paired(combine: Callable[[Number, Number], Number], left: Numeric, right: Numeric) -> Array:
    first, second = map(as_matrix, alike(left, right))
    spend(len(first.entries))
    return shaped(*first.shape, list(map(combine, first.entries, second.entries)))


def inner_product(left: Numeric, right: Numeric) -> Number:
    return sum(entries_of(paired(lambda a, b: a * conjugate(b), left, right)))


def _norm(value: Numeric, order: Number, is_matrix: bool = False) -> Number:
    """A single row is a vector, unless it `is_matrix` by its declaration."""
    matrix = as_matrix(value)
    if min(matrix.shape) > 1 or (is_matrix and order in (1, INF)):
        if order not in (1, 2, INF):
            raise Undefined("a matrix norm has order 1, 2 or infinity")
        lines = matrix.columns if order == 1 else matrix.rows
        return linear.singular_values(matrix)[0] if order == 2 else max(sum(map(abs, line)) for line in lines)
    if order == 2:
        spend(len(matrix.entries))
        if len(live := list(filter(None, matrix.entries))) == 1:  # along an axis it is |x|, with a kink at zero
            return _absolute(live[0])  # type: ignore[return-value]
        return square_root(sum(x.real**2 + x.imag**2 if type(x) is mpc else x * x for x in matrix.entries))
    sizes: list[Number] = [_absolute(x) for x in matrix.entries]  # type: ignore[misc]
    if order in (0, INF):
        return largest(*sizes) if order else sum(size != 0 for size in sizes)
    return power(sum(power(size, order) for size in sizes), divide(1, real(order)))


def _random_norm(value: Array, order: Number) -> Quantity:
    if order == 2 and min(as_matrix(value).shape) == 1:
        return root(total(x * x for x in entries_of(value)))
    return deferred(partial(operate, NORM), value, order)


MAXIMUM = Operator("max", _maximum, polynomial=True, piecewise=True)
MINIMUM = Operator("min", _minimum, polynomial=True, piecewise=True)
ABSOLUTE = Operator("an absolute value", _absolute, _random_absolute, piecewise=True)
FLOOR = Operator("floor", partial(each, floor), piecewise=True)
CEILING = Operator("ceiling", partial(each, lambda value: -floor(-value)), piecewise=True)
INNER, NORM = Operator("an inner product", inner_product, polynomial=True), Operator("a norm", _norm, _random_norm)
INDUCED = Operator("a matrix norm", partial(_norm, is_matrix=True))
FLATTENED = Operator("the entries", lambda value: vector(entries_of(value)), polynomial=True)
NUCLEAR = Operator("the nuclear norm", lambda value: sum(linear.singular_values(value)))
REAL_PART = Operator("Re", partial(each, lambda z: z.real))


def _bracket(phrase: Phrase) -> Bracket:
    bracket = phrase.head.atom
    if not isinstance(bracket, Bracket):
        raise Unreadable(f"{spell(bracket)} closes nothing")
    if bracket.closing != CLOSERS.get(bracket.opening, bracket.opening):
        raise Unreadable(f"{bracket.opening} is closed by {bracket.closing}")
    return bracket


@entry(r"( [ \{", Usage("Arrays", r"(1,2,3) (x_1,\dots,x_n)", "A column, with or without `^T`", "2 (a, b) = (2a, 2b)"))
def _group(phrase: Phrase) -> Node:
    bracket = _bracket(phrase)
    is_set = bracket.opening == r"\{" and len(split(bracket.content, ",", ":", r"\mid")) > 1
    return phrase.finished(read_set(phrase.reader, bracket) if is_set else phrase.reader.read(bracket.content))


def _is_single(phrase: Phrase) -> bool:
    return not inside(phrase.head.atom.children[0], "|") or spell(phrase.head.atom)[0] != "|"


BARS = r"|x| \lfloor{}x\rfloor \lceil{}x\rceil"


@entry(
    r"| \lfloor \lceil",
    Usage("Numbers", BARS, "Of a square matrix, `|A|` is the determinant", "|x| \\geq x"),
    _is_single,
)
def _bars(phrase: Phrase) -> Node:
    bracket = _bracket(phrase)
    operator = {"|": ABSOLUTE, r"\lfloor": FLOOR, r"\lceil": CEILING}[bracket.opening]
    return phrase.finished(operator(phrase.reader.read(bracket.content)))


def own_name(brackets: str, kind: Syntax | None) -> str:
    return brackets + (f"_{{{spell(kind)}}}" if kind else "")


def _inner_product(reader: Reader, operands: list[Syntax], kind: Syntax | None) -> Node:
    name = own_name(INNER_PRODUCT, kind)
    if len(operands) != 2:
        raise Unreadable("an inner product takes two operands")
    if name in reader.scope:
        return call(Symbol(name), *arguments_for(reader, name, operands))
    if kind and spell(kind) != "F":
        raise Unreadable(f"the inner product marked {spell(kind)} is not defined")
    return INNER(*map(reader.read, operands))


DOTTED = r"\langle \mathbf{u}, \mathbf{v} \rangle = \mathbf{v}^T \mathbf{u}"


@entry(
    r"\langle", Usage("Matrices", r"\langle{}u,v\rangle", "Conjugates the second; a page may define its own", DOTTED)
)
def _angles(phrase: Phrase) -> Node:
    operands = split(_bracket(phrase).content, ",", r"\mid")
    return phrase.finished(_inner_product(phrase.reader, operands, phrase.below), "_")


NORMS = Usage("Matrices", r"\|x\| \|x\|_p \|A\|_F \|A\|_*", "A matrix's plain norm is spectral", r"\|A\| \leq \|A\|_F")


@entry(r"\|", NORMS)
@entry("|", NORMS, lambda phrase: not _is_single(phrase))
def _norm_bars(phrase: Phrase) -> Node:
    reader, kind, bracket = phrase.reader, phrase.below, _bracket(phrase)
    content = (bracket.opening == "|" and inside(bracket.content, "|")) or bracket.content
    tree: Node
    if (own := own_name(NORM_BARS, kind)) in reader.scope:
        tree = call(Symbol(own), *arguments_for(reader, own, [content]))
    elif own_name(INNER_PRODUCT, kind) in reader.scope:
        tree = SquareRoot(REAL_PART(_inner_product(reader, [content, content], kind)))
    elif spell(kind) in ("F", "*"):
        tree = NORM(FLATTENED(reader.read(content)), TWO) if spell(kind) == "F" else NUCLEAR(reader.read(content))
    else:
        declared = None if label(content) in reader.local else reader.scope.declaration(label(content))
        norm = INDUCED if declared and r"\times" in spell(declared.domain) else NORM
        tree = norm(reader.read(content), reader.read(kind) if kind and label(kind) != r"\op" else TWO)
    return phrase.finished(tree, "_")

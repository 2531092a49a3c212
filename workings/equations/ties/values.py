"""Passes values to Python code in the types that it asks for, and takes its results back."""

import importlib
import numbers
from fractions import Fraction
from typing import SupportsComplex, cast

from gmpy2 import mpc, mpfr, mpq

from ..core.lists import Listed
from ..core.nodes import ONE, Node, Symbol
from ..core.sets import Domain
from ..core.values import Value, misplaced
from ..notation.sets import ARRAYS
from ..numerics.matrix import Array, Matrix, Unsized, shape_of
from ..numerics.meter import Number
from ..numerics.numbers import is_exact, is_whole
from ..numerics.refusals import Undefined
from ..numerics.shapes import entries_of, from_rows, vector
from ..sampling.point import Point
from .project import Target

Keywords = tuple[str | None, ...]  # for each argument, the parameter that takes it, or None by position


class Constant(Node):
    """A Python string or truth value, which is passed as it is."""

    value: str | bool


def arguments_at(point: Point, target: Target, keywords: Keywords) -> tuple[list[object], dict[str, object]]:
    """The values of the problem's trees after the first, by position and by name."""
    trees = zip(point.problem.trees[1:], target.annotations(keywords), strict=True)
    values = [
        tree.value if isinstance(tree, Constant) else to_python(_as_declared(point, tree), kind) for tree, kind in trees
    ]
    pairs = list(zip(keywords, values, strict=True))
    return [value for keyword, value in pairs if keyword is None], {key: value for key, value in pairs if key}


def _as_declared(point: Point, tree: Node) -> Value:
    """A vector of length 1 is still a vector, and a matrix of one column still a matrix."""
    value, variable = point.env.value(tree), isinstance(tree, Symbol) and point.problem.variables.get(tree.name)
    if not variable or variable.span or not (parts := ARRAYS.of(variable.domain)) or shape_of(value)[1] > 1:
        return value
    return Listed(1, [x if parts[2] == ONE else Listed(1, [x]) for x in entries_of(cast(Array, value))])


def to_python(value: Value, annotation: str = "") -> object:
    if isinstance(value, Domain):
        raise misplaced(value, "code")
    if isinstance(value, Unsized):
        value = value.settled()
    if callable(value):
        return lambda *arguments: to_python(value(*map(from_python, arguments)))
    exact = "Fraction" in annotation and "float" not in annotation and "ndarray" not in annotation.lower()
    if isinstance(value, Matrix | tuple):
        lines = value if isinstance(value, tuple) else value.rows if value.width > 1 else value.entries
        listed = [_nested(line, annotation if exact or "int" in annotation else "float") for line in lines]
        plain = exact or (
            any(kind in annotation for kind in ("list", "tuple", "Sequence")) and "darray" not in annotation.lower()
        )
        return listed if plain else importlib.import_module("numpy").array(listed)
    if type(value := cast(Number, value)) is mpc:
        return complex(value)
    if exact:
        return Fraction(*map(int, value.as_integer_ratio()))
    stays_whole = is_whole(value) and (is_exact(value) or "'int'" in annotation or annotation == "int")
    return int(value) if stays_whole and ("float" not in annotation or "int" in annotation) else float(value)


def _nested(value: Value | list[Number] | list[list[Number]], annotation: str) -> object:
    if isinstance(value, Matrix):
        value = value.rows if value.width > 1 else value.entries
    if isinstance(value, list | tuple):
        return [_nested(inner, annotation) for inner in value]
    return to_python(value, annotation)


def from_python(value: object) -> Array:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple) and value:
        rows = [row.tolist() if hasattr(row, "tolist") else row for row in value]
        if not any(isinstance(row, list | tuple) for row in rows):
            return vector(map(from_python, rows))
        if all(isinstance(row, list | tuple) and len(row) == len(rows[0]) for row in rows):
            return from_rows([[from_python(entry) for entry in row] for row in rows])
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Rational):
        return mpq(int(value.numerator), int(value.denominator))
    try:
        number = complex(cast(SupportsComplex, value))
    except (TypeError, ValueError):
        kind = type(value).__name__
        raise Undefined(f"the code gives a {kind}, not a number or an array; pick a part with [0]") from None
    if number != number:
        raise Undefined("the code gives nan")
    return mpc(number) if number.imag else mpfr(number.real)

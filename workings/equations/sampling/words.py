"""The words of a Given line, such as `symmetric`: how each shapes a value that was drawn, and what it demands."""

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Any

from workings.equations.numerics import linear
from workings.equations.numerics.matrix import as_matrix, build, entries_of, from_rows, identity, shaped, transpose
from workings.equations.numerics.meter import tiny
from workings.equations.numerics.numbers import divide, magnitude, real, square_root
from workings.equations.sampling.domains import Empty

Shaper = Callable[[Any], Any]


def _masked(keep: Callable[[int, int], bool]) -> Shaper:
    def mask(value: Any) -> Any:
        rows = as_matrix(value).rows
        return build(len(rows), len(rows[0]), lambda row, column: rows[row][column] if keep(row, column) else 0)

    return mask


def _gram(value: Any) -> Any:
    return divide(value * linear.adjoint(value), 2 * linear.square(value).height)


def _correlations(value: Any) -> Any:
    rows = linear.square(_gram(value)).rows
    return build(len(rows), len(rows), lambda j, k: 1 if j == k else rows[j][k] / square_root(rows[j][j] * rows[k][k]))


def _by_columns(change: Callable[[list[list[Any]]], list[list[Any]]]) -> Shaper:
    return lambda value: transpose(from_rows(change(as_matrix(value).columns)))


def _orthonormal(value: Any) -> Any:
    if as_matrix(value).width > as_matrix(value).height:
        raise Empty("a matrix has more columns than can be orthonormal")
    return _by_columns(linear.orthonormalised)(value)


def _stochastic(value: Any) -> Any:
    matrix = as_matrix(value).map(abs)
    lines = matrix.rows if matrix.width > 1 else matrix.columns
    return shaped(*matrix.shape, [divide(entry, sum(line)) for line in lines for entry in line])


def _sorted(descending: bool) -> Shaper:
    def arrange(value: Any) -> Any:
        matrix = as_matrix(value)
        places = range(0, min(matrix.shape) * (matrix.width + 1), matrix.width + 1)
        places = places if min(matrix.shape) > 1 else range(len(matrix.entries))
        ordered = dict(zip(places, sorted((matrix.entries[at] for at in places), reverse=descending), strict=True))
        return shaped(*matrix.shape, [ordered.get(at, entry) for at, entry in enumerate(matrix.entries)])

    return arrange


# Subspaces: shaping twice changes nothing, so a condition can be solved within them.
LINEAR: dict[str, Shaper] = {
    "symmetric": lambda value: divide(value + transpose(value), 2),
    "skew-symmetric": lambda value: divide(value - transpose(value), 2),
    "hermitian": lambda value: divide(value + linear.adjoint(value), 2),
    "diagonal": _masked(lambda row, column: row == column),
    "upper triangular": _masked(lambda row, column: row <= column),
    "lower triangular": _masked(lambda row, column: row >= column),
    "centred": _by_columns(lambda lines: [[x - divide(sum(line), len(line)) for x in line] for line in lines]),
}
DEFINITE: dict[str, Shaper] = {
    "positive definite": lambda value: _gram(value) + identity(linear.square(value).height) * tiny(3),
    "negative definite": lambda value: -DEFINITE["positive definite"](value),
    "positive semi-definite": _gram,
}
RIGID: dict[str, Shaper] = {
    "correlation": _correlations,
    "orthonormal": _orthonormal,
    "stochastic": _stochastic,
    "unit": _by_columns(lambda lines: [linear.orthonormalised([line])[0] for line in lines]),
    "increasing": _sorted(descending=False),
    "decreasing": _sorted(descending=True),
}


def _full_rank(value: Any) -> bool:
    matrix = as_matrix(value)
    gram = linear.adjoint(value) * value if matrix.width <= matrix.height else value * linear.adjoint(value)
    return bool(abs(linear.determinant(gram)) > magnitude(gram) ** min(matrix.shape) * tiny(60))


DEMANDS: dict[str, Callable[[Any], Any]] = {
    "invertible": lambda value: linear.square(value) and _full_rank(value),
    "full rank": _full_rank,
    "nonzero": lambda value: magnitude(value) > tiny(60),
    "not constant": lambda value: any(a != b for a, b in pairwise(entries_of(value))),
    "distinct": lambda value: len(set(entries_of(value))) == len(entries_of(value)),
    "even": lambda value: value % 2 == 0,
    "odd": lambda value: value % 2 == 1,
}
DEMANDS_IF_MOVED: dict[str, Callable[[Any], Any]] = {
    "positive definite": lambda value: linear.smallest_eigenvalue(value) > tiny(20),
    "negative definite": lambda value: linear.smallest_eigenvalue(-value) > tiny(20),
    "positive semi-definite": lambda value: real(linear.smallest_eigenvalue(value)) >= 0,
}


def shape(value: Any, words: Collection[str], singular: bool) -> Any:
    """`singular` asks for the edge of the semi-definite matrices."""
    if singular and "positive semi-definite" in words and as_matrix(value).width > 1:
        value = _masked(lambda _, column: column > 0)(value)
    for word, shaper in (*DEFINITE.items(), *LINEAR.items(), *RIGID.items()):
        if word in words and not (word == "unit" and any("triangular" in other for other in words)):
            value = shaper(value)
        elif word in words:
            value = value - LINEAR["diagonal"](value) + identity(linear.square(value).height)
    return value


def keep_shape(value: Any, words: Collection[str]) -> Any:
    """The nearest value in the subspace that the words describe."""
    for word in words:
        shaper = LINEAR["hermitian"] if word in DEFINITE else LINEAR.get(word)
        value = shaper(value) if shaper else value
    return value


def fits(value: Any, words: Collection[str], moved: bool = False) -> bool:
    demands = DEMANDS | DEMANDS_IF_MOVED if moved else DEMANDS
    return all(demands[word](value) for word in words if word in demands)

"""The words of a Given line, such as `symmetric`: how each is spelled, shapes a value that was drawn, and tests one."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import combinations, pairwise
from typing import Literal

from ..core.lists import Listed
from ..core.nodes import Node, Operator
from ..core.scope import BROWNIAN
from ..core.sets import Empty
from ..notation.logic import Relation
from ..numerics import linear
from ..numerics.matrix import Array, Matrix, shaped
from ..numerics.meter import Number, Real, bits, tiny
from ..numerics.numbers import chop, close, divide, is_whole, magnitude, real, square_root
from ..numerics.refusals import Unreadable
from ..numerics.roots import attempt
from ..numerics.shapes import as_matrix, build, each, entries_of, from_rows, identity, transpose, vector

Shaper = Callable[[Array], Array]
Lines = list[list[Number]]


@dataclass(frozen=True)
class Word:
    """It is said `of` numbers, vectors, matrices or functions. A search can move a value within a surface or cone."""

    of: str
    test: Callable[[Array], object] | None = None
    shape: Shaper | None = None
    region: Literal["surface", "cone", "rigid", "open"] = "open"
    also: str = ""  # its other spellings, as a pattern


def _masked(keep: Callable[[int, int], bool]) -> Shaper:
    def mask(value: Array) -> Array:
        rows = as_matrix(value).rows
        return build(len(rows), len(rows[0]), lambda row, column: rows[row][column] if keep(row, column) else 0)

    return mask


def _gram(value: Array) -> Array:
    return divide(value * linear.adjoint(value), 2 * linear.square(value).height)


def _definite(value: Array) -> Array:
    return _gram(value) + identity(linear.square(value).height) * tiny(3)


def _least(value: Array) -> Real:
    """The smallest eigenvalue, or -1 if the matrix is not Hermitian."""
    return linear.smallest_eigenvalue(value) if linear.is_hermitian(value) else -1


def _correlations(value: Array) -> Array:
    rows = linear.square(_gram(value)).rows
    return build(len(rows), len(rows), lambda j, k: divide(rows[j][k], square_root(rows[j][j] * rows[k][k])))


def _by_columns(change: Callable[[Lines], Lines]) -> Shaper:
    return lambda value: transpose(from_rows(change(as_matrix(value).columns)))


def _orthonormal(columns: Lines) -> Lines:
    if len(columns) > len(columns[0]):
        raise Empty("a matrix has more columns than can be orthonormal")
    return linear.orthonormalised(columns)


def _orthogonal(columns: Lines) -> Lines:
    return [[x * linear.length(old) for x in new] for old, new in zip(columns, _orthonormal(columns), strict=True)]


def _permutation(value: Array) -> Array:
    """Each row in turn puts its 1 where its largest entry is, among the columns left."""
    rows, chosen = linear.square(value).rows, list[int]()
    for row in rows:
        chosen.append(max((at for at in range(len(rows)) if at not in chosen), key=lambda at: real(row[at])))
    return build(len(rows), len(rows), lambda row, column: int(chosen[row] == column))


def _stochastic(lines: Lines) -> Lines:
    return [[divide(abs(entry), sum(map(abs, line))) for entry in line] for line in lines]


def _row_stochastic(value: Array) -> Array:
    return (
        from_rows(_stochastic(as_matrix(value).rows)) if as_matrix(value).width > 1 else _by_columns(_stochastic)(value)
    )


def _doubly_stochastic(value: Array) -> Array:
    """Even chances, plus as much of the rest, with its rows and columns centred, as leaves no entry negative."""
    even = divide(1, linear.square(value).height)
    rest = as_matrix(transpose(CENTRED(transpose(CENTRED(value)))))
    share = divide(even, max(even, *(-real(entry) for entry in rest.entries)))
    return each(lambda entry: chop(even + share * entry, tiny(bits() - 16)), shaped(*rest.shape, rest.entries))


def _ordered_places(matrix: Matrix) -> range:
    """A vector's entries, or a matrix's diagonal."""
    step = matrix.width + 1
    return range(0, min(matrix.shape) * step, step) if min(matrix.shape) > 1 else range(len(matrix.entries))


def _sorted(descending: bool) -> Shaper:
    def arrange(value: Array) -> Array:
        matrix = as_matrix(value)
        places = _ordered_places(matrix)
        ordered = dict(
            zip(places, sorted((real(matrix.entries[at]) for at in places), reverse=descending), strict=True)
        )
        return shaped(*matrix.shape, [ordered.get(at, entry) for at, entry in enumerate(matrix.entries)])

    return arrange


def _strictly_ordered(value: Array) -> bool:
    return all(entries_of(value)[j] != entries_of(value)[k] for j, k in pairwise(_ordered_places(as_matrix(value))))


def _full_rank(value: Array) -> bool:
    matrix = as_matrix(value)
    gram = linear.adjoint(value) * value if matrix.width <= matrix.height else value * linear.adjoint(value)
    return bool(abs(linear.determinant(gram)) > magnitude(gram) ** min(matrix.shape) * tiny(60))


def _connected(value: Array, waiting: int) -> bool:
    """Whether every state leads to every other in the same number of steps, if one may `wait` a step or not."""
    size = linear.square(value).height
    steps = as_matrix(value).map(lambda entry: int(entry != 0)) + as_matrix(identity(size)) * waiting
    return all(entries_of(linear.whole_power(steps, size * size)))


def _fixed(of: str, shape: Shaper, region: Literal["surface", "rigid"], also: str = "") -> Word:
    """A word that holds of just the values which its shaping leaves alone."""
    return Word(of, lambda value: close(shape(value), value), shape, region, also)


ARRAY, ANY = "vector matrix", "number vector matrix"
DIAGONAL, HERMITIAN = _masked(lambda row, column: row == column), lambda x: divide(x + linear.adjoint(x), 2)
CENTRED = _by_columns(lambda lines: [[x - divide(sum(line), len(line)) for x in line] for line in lines])
# In the order in which they shape a value.
WORDS: dict[str, Word] = {
    "positive definite": Word("matrix", lambda value: _least(value) > tiny(20), _definite, "cone"),
    "negative definite": Word("matrix", lambda value: _least(-value) > tiny(20), lambda x: -_definite(x), "cone"),
    "positive semi-definite": Word(
        "matrix", lambda x: _least(x) >= -tiny(90), _gram, "cone", "psd|covariance matri(?:x|ces)"
    ),
    "symmetric": _fixed("matrix", lambda value: divide(value + transpose(value), 2), "surface"),
    "skew-symmetric": _fixed("matrix", lambda x: divide(x - transpose(x), 2), "surface", "anti-?symmetric"),
    "Hermitian": _fixed("matrix", HERMITIAN, "surface"),
    "diagonal": _fixed("matrix", DIAGONAL, "surface"),
    "upper triangular": _fixed("matrix", _masked(lambda row, column: row <= column), "surface"),
    "lower triangular": _fixed("matrix", _masked(lambda row, column: row >= column), "surface"),
    "unit diagonal": _fixed("matrix", lambda x: x - DIAGONAL(x) + identity(linear.square(x).height), "rigid"),
    "centred": _fixed(ANY, CENTRED, "surface", "centered"),
    "correlation matrix": Word(
        "matrix",
        lambda x: _least(x) >= -tiny(90) and close(DIAGONAL(x), identity(as_matrix(x).height)),
        _correlations,
        "rigid",
        "correlation matrices",
    ),
    "orthonormal": _fixed(ARRAY, _by_columns(_orthonormal), "rigid", "unitary"),
    "orthogonal": _fixed(ARRAY, _by_columns(_orthogonal), "rigid"),
    "permutation": _fixed("matrix", _permutation, "rigid"),
    "stochastic": _fixed(
        ARRAY, _row_stochastic, "surface", "row[ -]stochastic|probability vectors?|transition matri(?:x|ces)"
    ),
    "column stochastic": _fixed("matrix", _by_columns(_stochastic), "surface"),
    "doubly stochastic": _fixed("matrix", _doubly_stochastic, "surface"),
    "unit": _fixed(ARRAY, _by_columns(lambda lines: [_orthonormal([line])[0] for line in lines]), "rigid"),
    "increasing": _fixed(f"{ARRAY} function", _sorted(descending=False), "rigid", "non-?decreasing"),
    "decreasing": _fixed(f"{ARRAY} function", _sorted(descending=True), "rigid", "non-?increasing"),
    "strictly": Word(f"{ANY} function", _strictly_ordered),
    "weakly": Word(f"{ARRAY} function"),
    "invertible": Word("matrix", lambda value: linear.square(value) and _full_rank(value), also="non-?singular"),
    "full rank": Word(ARRAY, _full_rank),
    "full column rank": Word(
        ARRAY, lambda x: as_matrix(x).width <= as_matrix(x).height and _full_rank(x), also="linearly independent"
    ),
    "full row rank": Word("matrix", lambda x: as_matrix(x).width >= as_matrix(x).height and _full_rank(x)),
    "irreducible": Word("matrix", lambda value: _connected(value, waiting=1)),
    "aperiodic": Word("matrix", lambda value: _connected(value, waiting=0) or not _connected(value, waiting=1)),
    "not symmetric": Word("matrix", lambda value: not close(transpose(value), value), also="non-?symmetric"),
    "nonzero": Word(f"{ANY} function", lambda x: magnitude(x) > tiny(60), also="non-zero|not zero|never zero"),
    "not all zero": Word(ANY, lambda value: magnitude(value) > tiny(60)),
    "not constant": Word(ANY, lambda x: len(set(entries_of(x))) > 1, also="non-?constant|not all (?:equal|the same)"),
    "distinct": Word(ANY, lambda value: all(a != b for a, b in combinations(entries_of(value), 2))),
    "even": Word("number", lambda value: is_whole(divide(value, 2))),
    "odd": Word("number", lambda value: is_whole(divide(value + 1, 2))),
    "positive": Word(f"{ANY} function"),
    "non-negative": Word(f"{ANY} function"),
    "integer": Word("number", also="integers|whole numbers?"),
    "unknown": Word(ANY, also="unknowns"),
    "smooth": Word("function", also="(?:twice |continuously |infinitely )*differentiable|analytic"),
    "function": Word("function", also="functions"),
    "continuous": Word("function"),
    "convex": Word("function"),
    "concave": Word("function"),
    "random": Word(ANY),
    "finite variance": Word(
        ANY, also="finite (?:variances|means?|(?:second |fourth )?moments?)|(?:square-)?integrable"
    ),
    "uniform": Word(ANY, also="uniformly distributed|uniformly"),
    "independent": Word(f"{ANY} function", also="(?:mutually|conditionally) independent|independently"),
    "i.i.d.": Word(ANY, also=r"i\.?i\.?d"),
    "uncorrelated": Word(ANY),
    "jointly normal": Word("number", also="jointly gaussian|bivariate normal"),
    "events": Word("number", also="event"),
    "disjoint": Word("number", also="mutually exclusive"),
    "partition": Word("number", also="partitions"),
    BROWNIAN: Word("function", also="(?:standard )?(?:brownian motions?|wiener process(?:es)?)"),
    "distributions": Word("function", also="(?:probability )?(?:distributions?|densit(?:y|ies))"),
    "rows of": Word(ANY, also="row of"),
    "columns of": Word(ANY, also="column of"),
}
FILLERS = """a an the and with is are be of where for all any each every both let such that real fixed constant
constants number numbers scalar scalars vector vectors matrix matrices variable variables"""
OF_EACH = {"nonzero", "even", "odd"}  # said of a list, these are said of each member
# And these are said of a list of vectors as a whole.
OF_ALL = {"orthonormal", "orthogonal", "full column rank", "full rank", "not all zero"}
SPELLED = {
    name: re.sub(r"(\\?[ -])+", "[ -]?", re.escape(name.lower())) + "|" * bool(word.also) + word.also
    for name, word in WORDS.items()
}
PHRASES = {name: re.compile(rf"(?:{pattern})(?![\w-])") for name, pattern in SPELLED.items()}
DISCLAIMER = re.compile(r"not (?:necessarily|assumed(?: to be)?) ")


def words_in(text: str) -> frozenset[str]:
    """`a symmetric, nonsingular matrix` gives symmetric and invertible. What is no word or filler is refused."""
    rest, found = " ".join(text.lower().replace("*", "").split()), set()
    while rest := rest.lstrip(" ,.;:()"):
        disclaimer = DISCLAIMER.match(rest)
        rest = rest[disclaimer.end() :] if disclaimer else rest
        end, name = max((match.end() if (match := each.match(rest)) else 0, name) for name, each in PHRASES.items())
        if not end and (word := re.split(r"[ ,.;:()]", rest)[0]) not in FILLERS.split():
            likely = get_close_matches(word, [part for name in WORDS for part in name.split()], 1, 0.75)
            hint = f'; is it "{likely[0]}"?' if likely and likely != [word] else "; put prose outside the Given line"
            raise Unreadable(f'"{word}" has no meaning here in a Given line{hint}')
        if disclaimer and name == "symmetric" and "definite" in text:
            raise Unreadable("a definite matrix is always symmetric here")
        found.update([name] if end and not disclaimer else [])
        found.update(["weakly"] if name.endswith("creasing") and rest.startswith("non") else [])
        rest = rest[end or len(word) :]
    return frozenset(found)


def shape(value: Array, words: Collection[str], singular: bool = False) -> Array:
    """`singular` asks for the edge of the semi-definite matrices."""
    if singular and "positive semi-definite" in words and as_matrix(value).width > 1:
        value = _masked(lambda _, column: column > 0)(value)
    for name, word in WORDS.items():
        if (made := attempt(word.shape, value) if word.shape and name in words else value) is None:
            raise Empty(f"the value drawn cannot be made {name}")
        value = made
    return value


def keep_shape(value: Array, words: Collection[str]) -> Array:
    """A nearby value on the surface that the words describe, if there is one."""
    for word in map(WORDS.__getitem__, words):
        shaper = {"cone": HERMITIAN, "surface": word.shape}.get(word.region)
        if shaper and (moved := attempt(shaper, value)) is not None:
            value = moved
    return value


def as_array(value: Array | Listed) -> Array:
    """A list as a vector of its numbers, or as a matrix with its vectors for columns."""
    if not isinstance(value, Listed):
        return value
    return transpose(from_rows(list(map(entries_of, value)))) if isinstance(value[0], Matrix) else vector(value)


def fits(value: Array | Listed, words: Collection[str], shaped: bool = False) -> bool:
    """If the value was just `shaped` by one word, that word needs no test."""
    trusted = shaped and sum(bool(WORDS[name].shape) for name in words) < 2
    for name in words:
        word, arrays = WORDS[name], isinstance(value, Listed) and isinstance(value[0], Matrix)
        vectors = arrays and isinstance(value, Listed) and as_matrix(value[0]).width == 1
        apart = isinstance(value, Listed) and (name in OF_EACH or (arrays and not (vectors and name in OF_ALL)))
        members = list(value) if apart and isinstance(value, Listed) else [as_array(value)]
        if word.test and not (trusted and word.shape) and not all(attempt(word.test, each) for each in members):
            return False
    return True


def described(name: str, subject: Node) -> Node:
    """That a word holds of an expression, as in `I + A invertible`. `AB symmetric` is an equation, to be solved."""
    word = WORDS[name]
    if word.shape and (word.region == "surface" or name == "unit"):
        return Relation("=", Operator(name, word.shape)(subject), subject)
    return Operator(name, lambda value: fits(value, [name]))(subject)

"""Linear algebra. Elimination is exact on exact entries."""

from collections.abc import Callable

import gmpy2
from gmpy2 import mpc, mpfr

from .matrix import Array, Matrix, Numeric, Same, describe
from .meter import Number, Real, bits, meter, precision, spend, tiny, tolerance
from .numbers import close, conjugate, divide, inexact, is_exact, magnitude, real, rounding_error, tame
from .refusals import Inconclusive, Singular, Undefined
from .shapes import as_matrix, each, entries_of, from_rows, identity, transpose
from .special import from_mpmath, mpmath_at, to_mpmath


def square(value: Numeric) -> Matrix:
    matrix = as_matrix(value)
    if matrix.height != matrix.width:
        raise Undefined(f"{describe(matrix)} stands where a square matrix is needed")
    return matrix


def adjoint(value: Same) -> Same:
    turned = transpose(value)
    return turned.map(conjugate) if isinstance(turned, Matrix) else conjugate(turned)


def inner(left: list[Number], right: list[Number]) -> Number:
    return sum(a * conjugate(b) for a, b in zip(left, right, strict=True))


def length(entries: list[Number]) -> Real:
    return gmpy2.sqrt(sum(abs(entry) ** 2 for entry in entries))


def _reduce(rows: list[list[Number]], width: int) -> tuple[list[int], Number]:
    """Gauss-Jordan elimination in place on the first `width` columns: the pivot columns and the determinant."""
    spend(len(rows) ** 2 * len(rows[0]))
    noise = [max(abs(row[column]) for row in rows) * tiny(bits() - 20) for column in range(width)]
    pivots: list[int] = []
    determinant: Number = 1
    for column in range(width):
        top = len(pivots)
        best = max(range(top, len(rows)), key=lambda row: abs(rows[row][column]), default=None)
        pivot = 0 if best is None else rows[best][column]
        if best is None or pivot == 0 or (abs(pivot) <= noise[column] and not is_exact(pivot)):
            determinant = 0
            continue
        determinant *= pivot if best == top else -pivot
        scale = divide(1, pivot)
        rows[best], rows[top] = rows[top], [entry * scale for entry in rows[best]]
        for index, row in enumerate(rows):
            if index != top and (factor := row[column]) != 0:
                rows[index] = [a - factor * b for a, b in zip(row, rows[top], strict=True)]
        pivots.append(column)
    return pivots, determinant


def determinant(value: Numeric) -> Number:
    matrix = square(value)
    return _reduce(matrix.rows, matrix.width)[1]


def rank(value: Numeric) -> int:
    matrix = as_matrix(value)
    if is_exact(matrix):
        return len(_reduce(matrix.rows, matrix.width)[0])
    values = singular_values(matrix)
    noise = max(values[0], 1) * max(rounding_error(), tiny(bits() // 2))
    meter.cancelled |= any(0 < value <= noise for value in values)  # more digits will tell if it is only small
    return sum(value > noise for value in values)


def solve(value: Numeric, right: Numeric) -> Array:
    matrix = square(value)
    rows = [row + extra for row, extra in zip(matrix.rows, as_matrix(right).rows, strict=True)]
    if len(_reduce(rows, matrix.width)[0]) < matrix.width:
        raise Singular("it inverts a singular matrix")
    return from_rows([row[matrix.width :] for row in rows])


def inverse(value: Numeric) -> Array:
    return solve(value, identity(square(value).height))


def whole_power(value: Numeric, exponent: int) -> Array:
    base = inverse(value) if exponent < 0 else square(value)
    result = base if exponent else identity(square(value).height)
    for digit in bin(abs(exponent))[3:]:
        result = tame(result * result * base if digit == "1" else result * result)
    return result


def orthonormalised(vectors: list[list[Number]]) -> list[list[Number]]:
    basis: list[list[Number]] = []
    for entries in vectors:
        noise = length(entries) * tiny(bits() // 2)
        for unit in basis:
            along = inner(entries, unit)
            entries = [a - along * b for a, b in zip(entries, unit, strict=True)]
        if (size := length(entries)) <= noise:
            raise Singular("the vectors are not independent")
        basis.append([divide(entry, size) for entry in entries])
    return basis


def is_hermitian(value: Numeric) -> bool:
    return close(square(value), as_matrix(adjoint(value)))


def eigenpairs(value: Numeric) -> list[tuple[Number, list[Number]]]:
    """Eigenvalues with unit eigenvectors, the largest real part first."""
    matrix = square(value)
    if all(type(entry) is not mpc for entry in matrix.entries) and is_hermitian(matrix):
        pairs = _jacobi(matrix)
    else:
        pairs = _general_eigenpairs(matrix)
    return sorted(pairs, key=lambda pair: (-float(pair[0].real), -pair[0].imag, -pair[0].real))


def _jacobi(matrix: Matrix) -> list[tuple[Number, list[Number]]]:
    size = matrix.height
    rows, vectors = matrix.map(mpfr).rows, as_matrix(identity(size)).rows
    noise = magnitude(matrix) * tiny(bits())
    while pending := [(p, q) for p in range(size) for q in range(p) if abs(rows[p][q]) > noise]:
        spend(len(pending) * (20 + 8 * size))
        for p, q in pending:
            if rows[p][q] == 0:
                continue
            ratio = (rows[q][q] - rows[p][p]) / (2 * rows[p][q])
            tangent = (1 if ratio >= 0 else -1) / (abs(ratio) + gmpy2.sqrt(ratio * ratio + 1))
            c = 1 / gmpy2.sqrt(tangent * tangent + 1)
            s = tangent * c
            for table in (rows, vectors):
                pairs = list(zip(table[p], table[q], strict=True))
                table[p], table[q] = [c * a - s * b for a, b in pairs], [s * a + c * b for a, b in pairs]
            for row in rows:
                row[p], row[q] = c * row[p] - s * row[q], s * row[p] + c * row[q]
            rows[p][q] = rows[q][p] = 0
    return [(rows[k][k] if abs(rows[k][k]) > noise * 2**16 else mpfr(0), vectors[k]) for k in range(size)]


def _general_eigenpairs(matrix: Matrix) -> list[tuple[Number, list[Number]]]:
    spend(300 * matrix.height**3)
    noise = magnitude(matrix) * tiny(bits() * 3 // 4)
    with mpmath_at(3 * bits()) as mp:  # a repeated eigenvalue keeps only a share of the digits
        values, vectors = mp.eig(mp.matrix([[to_mpmath(entry) for entry in row] for row in matrix.rows]))
        found = [(from_mpmath(value), [from_mpmath(x) for x in vectors[:, k]]) for k, value in enumerate(values)]
    found = [(value if abs(value) > noise else mpfr(0), vector) for value, vector in found]
    return [(value.real if abs(value.imag) <= noise else value, orthonormalised([v])[0]) for value, v in found]


def eigenvalues(value: Numeric) -> list[Number]:
    return [eigenvalue for eigenvalue, _ in eigenpairs(value)]


def singular_values(value: Numeric) -> list[Number]:
    matrix = as_matrix(value)
    with precision(2 * bits()):
        gram = adjoint(matrix) * matrix if matrix.width <= matrix.height else matrix * adjoint(matrix)
        return [gmpy2.sqrt(abs(eigenvalue)) for eigenvalue in eigenvalues(gram)]


def spectral(change: Callable[[Number], Number], value: Numeric) -> Array:
    """A function of a diagonalisable matrix, applied to its eigenvalues."""
    pairs = eigenpairs(value)
    basis = transpose(from_rows([entries for _, entries in pairs]))
    scaled = transpose(from_rows([[change(eigenvalue) * x for x in entries] for eigenvalue, entries in pairs]))
    if rank(basis) < len(pairs):
        raise Inconclusive("a root or a logarithm is known only for a matrix that can be diagonalised")
    return scaled * inverse(basis)


def matrix_exponential(value: Numeric) -> Numeric:
    halvings = bits() // 8 + int(gmpy2.log2(1 + magnitude(value)))
    with precision(bits() + 2 * halvings):
        small = each(inexact, value) * tiny(halvings)
        total = term = identity(square(value).height)
        for count in range(1, 14):
            term = divide(term * small, count)
            total = total + term
        return whole_power(total, 2**halvings)


def pseudoinverse(value: Numeric) -> Numeric:
    """The limit of the ridge solution as the penalty vanishes."""
    size = magnitude(value)
    if size == 0 or (size < tolerance() and not is_exact(value)):  # all rounding error, as I - AA⁺ may be
        return transpose(value) * mpfr(0)
    penalty = size**2 * tolerance() ** 1.5
    with precision(3 * bits()):
        gram = adjoint(value) * value
        ridge = solve(gram + identity(square(gram).height) * penalty, adjoint(value))
        return ridge * value * ridge  # this damps a direction that is only rounding error


def smallest_eigenvalue(value: Numeric) -> Real:
    if not is_hermitian(value):
        raise Undefined("the matrix is not symmetric")
    return real(eigenvalues(value)[-1]) if len(entries_of(value)) > 1 else real(value)

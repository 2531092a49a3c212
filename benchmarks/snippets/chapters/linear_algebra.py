import numpy as np
import sympy as sp

from benchmarks.snippets.timing import Call, Case
from snippets.linear_algebra import (
    eigenvalues,
    hilbert_spaces,
    inverses,
    positive_definite_matrices,
    projections_and_qr,
    svd,
)


def diagonalise(n: int) -> tuple[Call, Call]:
    A = np.random.default_rng(0).normal(size=(n, n))
    return lambda: eigenvalues.diagonalise(A), lambda: np.linalg.eig(A)


def project(n: int) -> tuple[Call, None]:
    return lambda: hilbert_spaces.project(hilbert_spaces.x**50, n), None


def inverse(n: int) -> tuple[Call, Call]:
    A = np.random.default_rng(0).integers(-9, 10, (n, n))
    return lambda: inverses.inverse(A), lambda: sp.Matrix(A).inv()


def cholesky(n: int) -> tuple[Call, Call]:
    A = np.cov(np.random.default_rng(0).normal(size=(n, 2 * n)))
    return lambda: positive_definite_matrices.cholesky(A), lambda: np.linalg.cholesky(A)


def qr(n: int) -> tuple[Call, Call]:
    A = np.random.default_rng(0).normal(size=(n, 30))
    return lambda: projections_and_qr.qr(A), lambda: np.linalg.qr(A)


def decompose(n: int) -> tuple[Call, Call]:
    A = np.random.default_rng(0).normal(size=(n, n))
    return lambda: svd.svd(A), lambda: np.linalg.svd(A)


CASES = [
    Case("eigenvalues.diagonalise", "numpy.linalg.eig", 30, "rows, square", diagonalise),
    Case("hilbert_spaces.project", "", 3, "powers", project),
    Case("inverses.inverse", "sympy.Matrix.inv", 4, "rows, square", inverse),
    Case("positive_definite_matrices.cholesky", "numpy.linalg.cholesky", 100, "rows, square", cholesky),
    Case("projections_and_qr.qr", "numpy.linalg.qr", 1000, "rows of 30", qr),
    Case("svd.svd", "numpy.linalg.svd", 13, "rows, square", decompose),
]

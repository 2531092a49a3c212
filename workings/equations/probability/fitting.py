"""Bends a finite probability space until it has the moments that a Given line states."""

from collections.abc import Hashable, Mapping, Sequence
from operator import mul
from typing import TypeVar

from gmpy2 import mpfr

from ..numerics.meter import Real, bits, spend, tiny
from ..numerics.numbers import divide, square_root
from ..numerics.refusals import Inconclusive

Key = TypeVar("Key", bound=Hashable)
Column = list[Real]  # a value for each outcome
Basis = list[tuple[Column, Real, Real]]  # orthogonal columns, each with its square and a number carried along


class Infeasible(Inconclusive):
    def __init__(self) -> None:
        super().__init__("no random variables were found that meet the Given lines")


def dot(weights: Column, left: Column, right: Column) -> Real:
    spend(len(weights))
    return sum(map(mul, weights, map(mul, left, right)))


def _residual(weights: Column, column: Column, basis: Basis, carried: Real = 0) -> tuple[Column, Real]:
    for other, square, its in basis:
        share = divide(dot(weights, column, other), square)
        column, carried = [a - share * b for a, b in zip(column, other, strict=True)], carried - share * its
    return column, carried


def _basis(weights: Column, columns: Sequence[tuple[Column, Real]]) -> Basis:
    basis: Basis = []
    for column, carried in columns:
        rest, carried = _residual(weights, column, basis, carried)
        if (square := dot(weights, rest, rest)) > dot(weights, column, column) * tiny(bits()):
            basis.append((rest, square, carried))
    return basis


def reweighted(weights: Column, columns: list[Column]) -> Column:
    """Probabilities near these under which every column has mean zero."""
    for _ in range(100):
        for column in columns:
            values = [value for value, weight in zip(column, weights, strict=True) if weight]
            if values and (min(values) >= 0 or max(values) <= 0):
                weights = [0 if value else weight for value, weight in zip(column, weights, strict=True)]
        if not any(weights):
            break
        ratios, _ = _residual(weights, [1] * len(weights), _basis(weights, [(column, 0) for column in columns]))
        least = min(ratio for ratio, weight in zip(ratios, weights, strict=True) if weight)
        if least > tiny(24):
            mass = sum(map(mul, weights, ratios))
            return [divide(weight * ratio, mass) for weight, ratio in zip(weights, ratios, strict=True)]
        step = mpfr(15) / 16 / (1 - least)
        weights = [weight * (1 + step * (ratio - 1)) for weight, ratio in zip(weights, ratios, strict=True)]
    raise Infeasible


def reshaped(
    weights: Column, columns: Mapping[Key, Column], stated: Mapping[tuple[str, Key, Key], Real], backwards: bool
) -> dict[Key, Column]:
    """Columns near these with the stated "mean", "product", "covariance" and "correlation" of pairs of them.

    Only the first to be moved keeps its few values, and so leaves the others in doubt. `backwards` changes which.
    """
    weights, ones = [divide(weight, sum(weights)) for weight in weights], Column([1] * len(weights))
    means = {key: stated.get(("mean", key, key), dot(weights, column, ones)) for key, column in columns.items()}
    covariances = {(a, b): value - means[a] * means[b] for (kind, a, b), value in stated.items() if kind == "product"}
    covariances |= {(a, b): value for (kind, a, b), value in stated.items() if kind == "covariance"}
    done: dict[Key, Column] = {}
    order = sorted(columns, key=lambda key: ((key, key) not in covariances, -sum(key in pair for pair in stated)))
    for key in reversed(order) if backwards else order:
        column, _ = _residual(weights, columns[key], [(ones, 1, 0)])
        variance, wanted = covariances.get((key, key)), []
        for other, its in done.items():
            if ("correlation", key, other) in stated:
                variance = dot(weights, column, column) if variance is None else variance
                scale = square_root(variance * dot(weights, its, its))
                wanted.append((its, stated["correlation", key, other] * scale))
            elif (key, other) in covariances:
                wanted.append((its, covariances[key, other]))
        done[key] = _with_covariances(weights, column, _basis(weights, wanted), variance)
    return {key: [means[key] + value for value in done[key]] for key in columns}


def _with_covariances(weights: Column, column: Column, basis: Basis, variance: Real | None) -> Column:
    noise = dot(weights, column, column) * tiny(bits())
    column, _ = _residual(weights, column, basis)
    if variance is not None:
        spare = variance - sum(divide(wanted * wanted, square) for _, square, wanted in basis)
        spare, square = 0 if abs(spare) <= variance * tiny(bits() - 24) else spare, dot(weights, column, column)
        if spare < 0 or (spare and square <= noise):
            raise Infeasible
        scale = square_root(divide(spare, square)) if spare else 0
        column = [value * scale for value in column]
    for other, square, wanted in basis:
        column = [a + divide(wanted, square) * b for a, b in zip(column, other, strict=True)]
    return column

"""A random function: a sum of waves and exponentials, so that no derivative of it vanishes."""

from collections.abc import Collection
from copy import copy
from random import Random
from typing import Literal, NamedTuple

import gmpy2
from gmpy2 import mpfr

from .matrix import Array, Matrix, Numeric
from .meter import Real, chose, spend
from .numbers import inexact, real
from .shapes import build, entries_of

MOST_INPUTS = 40
STEEP = 4096
CURVES = {name: getattr(gmpy2, name) for name in ("exp", "sin", "atan")} | {"hypot": lambda x: gmpy2.sqrt(x * x + 1)}


class Wave(NamedTuple):
    """height * curve(phase + rates . inputs)"""

    curve: Literal["exp", "sin", "atan", "abs", "hypot", 1, 3, 4]  # a number is that power
    height: Real
    rates: list[Real]
    phase: Real = 0


def _terms(rng: Random, traits: Collection[str]) -> list[Wave]:
    def rates(sign: int | None) -> list[Real]:
        return [mpfr(rng.uniform(0.3, 0.9) * (sign or rng.choice((-1, 1)))) for _ in range(MOST_INPUTS)]

    def height(sign: int | None = None) -> Real:
        return mpfr(rng.uniform(0.5, 1.5) * (sign or rng.choice((-1, 1))))

    sign = 1 if "positive" in traits else -1 if "negative" in traits else None
    bend = 1 if "convex" in traits else -1 if "concave" in traits else 0
    trend = 1 if "increasing" in traits else -1 if "decreasing" in traits else 0
    reach = 3 if trend else 16 if bend else 2  # enough to outweigh the other terms, so that either sign is met
    terms = [Wave("exp", height(sign) * reach, [mpfr(0)] * MOST_INPUTS)]
    if "zero" in traits:
        return [terms[0]._replace(height=0)]
    if "flat" in traits:
        return [*terms, Wave(3 if trend else 4 if bend else "abs", height(trend or bend), rates(1))]
    if "hyperbolic" in traits:  # nearly straight on each side, so that Newton's method overshoots
        curve = Wave("hypot", height(bend), [20 * rate for rate in rates(1)], 0.3)
        return [*terms, curve, Wave(1, trend * abs(curve.height), curve.rates)]
    if trend and not bend and rng.random() < 0.4:  # it is bounded, and bends both ways
        return [*terms, Wave("atan", height(trend) / 2, rates(1))]
    if "affine" in traits and not sign:
        return [*terms, Wave(1, 1, rates(trend))]
    if trend:
        signs = [bend, bend] if bend else [sign, sign] if sign else [1, -1]
        return terms + [Wave("exp", height(each), rates(each * trend)) for each in signs]
    if bend:
        ways = [rates(None) for _ in range(4)]
        terms += [Wave("exp", height(bend), [side * rate for rate in way]) for way in ways for side in (1, -1)]
    else:
        terms += [Wave("sin", height() * (0.6 if sign else 2), [2 * x for x in rates(None)], rng.uniform(0, 6))]
        terms += [Wave("exp", height(sign) / 2, rates(None))]
    return terms + [Wave("abs", height(bend or sign), rates(None), height() / 3)] * ("kinked" in traits)


class RandomFunction:
    """Its `traits` may give a sign, a trend and a bend, and make it affine, kinked, zero, flat, steep or hyperbolic."""

    def __init__(self, rng: Random, traits: Collection[str], shape: tuple[int, int], of_arrays: bool) -> None:
        self.traits, self.shape, self.of_arrays = {*traits}, shape, of_arrays
        self.outputs = [_terms(rng, traits) for _ in range(shape[0] * shape[1])]
        if "steep" in traits:
            self.outputs = [[wave._replace(height=STEEP * wave.height) for wave in waves] for waves in self.outputs]
        self.analytic = all(term.curve in ("exp", "sin") for term in self.outputs[0])

    def made(self, trait: str) -> "RandomFunction":
        return RandomFunction(Random(0), {*self.traits, trait}, self.shape, self.of_arrays)

    def raised(self, height: Real) -> "RandomFunction":
        other = copy(self)
        other.outputs = [[*waves, waves[0]._replace(height=height)] for waves in self.outputs]  # the first is level
        return other

    def __call__(self, *arguments: Numeric, order: int = 0) -> Array:
        """A derivative of that order is exact, but only for an analytic function of one input."""
        if isinstance(arguments[0], Matrix) and not self.of_arrays:
            return arguments[0].map(lambda entry: self(entry, *arguments[1:], order=order))
        inputs = [inexact(entry) for argument in arguments for entry in entries_of(argument)]
        spend(len(self.outputs) * len(self.outputs[0]) * (8 + len(inputs)))

        def output(row: int, column: int) -> Real:
            total: Real = mpfr(0)
            for curve, height, rates, phase in self.outputs[row * self.shape[1] + column]:
                along = phase + sum(rate * value for rate, value in zip(rates, inputs, strict=False))
                if abs(along) > 2**30:
                    raise OverflowError
                if curve == "abs":
                    chose(negative := real(along) < 0)
                    curve, along = 1, -along if negative else along
                along += order * gmpy2.const_pi() / 2 if curve == "sin" and order else 0
                value = along**curve if isinstance(curve, int) else CURVES[curve](along)
                total += height * rates[0] ** order * value
            return total

        return build(*self.shape, output)

"""A random smooth function: a sum of waves and exponentials, so that no derivative of it vanishes."""

from collections.abc import Collection
from random import Random
from typing import Any

import gmpy2
from gmpy2 import mpfr

from workings.equations.numerics.matrix import Matrix, build, entries_of
from workings.equations.numerics.meter import spend
from workings.equations.numerics.numbers import inexact

MOST_INPUTS = 40


class Smooth:
    def __init__(
        self, rng: Random, words: Collection[str], shape: tuple[int, int], positive: bool, of_arrays: bool
    ) -> None:
        self.shape, self.of_arrays = shape, of_arrays
        self.outputs = [self._terms(rng, words, positive) for _ in range(shape[0] * shape[1])]

    @staticmethod
    def _terms(rng: Random, words: Collection[str], positive: bool) -> list[tuple[Any, list[Any], Any]]:
        """Each term has a height, a rate for each input, and a phase if it is a wave."""

        def rates(sign: int | None) -> list[Any]:
            return [mpfr(rng.uniform(0.3, 0.9) * (sign or rng.choice((-1, 1)))) for _ in range(MOST_INPUTS)]

        def height(sign: int | None = None) -> Any:
            return mpfr(rng.uniform(0.5, 1.5) * (sign or rng.choice((-1, 1))))

        bend = 1 if "convex" in words else -1 if "concave" in words else 0
        trend = 1 if "increasing" in words else -1 if "decreasing" in words else 0
        reach = 3 if trend else 16 if bend else 2  # enough to outweigh the other terms, so that either sign is met
        level = (height(1 if positive else None) * reach, [mpfr(0)] * MOST_INPUTS, None)
        if trend:
            signs = [bend, bend] if bend else [1, 1] if positive else [1, -1]
            return [level, *((height(sign), rates(sign * trend), None) for sign in signs)]
        if bend:
            ways = [rates(None) for _ in range(4)]
            return [level, *((height(bend), [sign * rate for rate in way], None) for way in ways for sign in (1, -1))]
        wave = (height() * (0.6 if positive else 2), [2 * rate for rate in rates(None)], mpfr(rng.uniform(0, 6)))
        return [level, wave, (height(1 if positive else None) / 2, rates(None), None)]

    def __call__(self, *arguments: Any, order: int = 0) -> Any:
        """A derivative of that order is exact, but only for one input."""
        if isinstance(arguments[0], Matrix) and not self.of_arrays:
            return arguments[0].map(lambda entry: self(entry, order=order))
        inputs = [inexact(entry) for argument in arguments for entry in entries_of(argument)]
        spend(len(self.outputs) * len(self.outputs[0]) * (8 + len(inputs)))

        def output(row: int, column: int) -> Any:
            total = mpfr(0)
            for height, rates, phase in self.outputs[row * self.shape[1] + column]:
                along = sum(rate * value for rate, value in zip(rates, inputs, strict=False))
                if abs(along) > 2**30:
                    raise OverflowError
                shape = gmpy2.exp(along) if phase is None else gmpy2.sin(along + phase + order * gmpy2.const_pi() / 2)
                total += height * rates[0] ** order * shape
            return total

        return build(*self.shape, output)

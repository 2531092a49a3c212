"""Means and variances, taken over a list of every outcome."""

from fractions import Fraction
from itertools import groupby, permutations, product
from statistics import mean, pvariance


def runs() -> Fraction:
    """Count the runs in every sequence of ten tosses."""
    return mean(Fraction(len(list(groupby(tosses)))) for tosses in product("HT", repeat=10))


def own_hats_variance() -> Fraction:
    """Hand seven hats back in every order, and count the guests who get their own."""
    counts = [sum(hat == guest for guest, hat in enumerate(hats)) for hats in permutations(range(7))]
    return pvariance([Fraction(count) for count in counts])

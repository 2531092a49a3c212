"""The meaning of each kind of node. Importing this package registers them all."""

from workings.equations import probability
from workings.equations.operators import arithmetic, arrays, calculus, dots, logic, optima, sums

__all__ = ["arithmetic", "arrays", "calculus", "dots", "logic", "optima", "probability", "sums"]

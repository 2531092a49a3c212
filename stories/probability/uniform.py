"""Uniform numbers, drawn and added up."""

import numpy as np
from numpy.typing import NDArray


def numbers_to_pass_one(rng: np.random.Generator) -> NDArray[np.intp]:
    """Keep running totals of uniform numbers, and count how many each takes to pass 1."""
    totals = rng.random((5000, 20)).cumsum(axis=1)
    return 1 + np.argmax(totals > 1, axis=1)

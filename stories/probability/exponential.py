"""Streams of arrivals, built from their gaps."""

import numpy as np
from numpy.typing import NDArray


def third_buy_first(rng: np.random.Generator) -> NDArray[np.bool_]:
    """Add three gaps between buys and two between sells, and see which total is less."""
    buys, sells = rng.exponential(1 / 2, (3, 5000)), rng.exponential(1, (2, 5000))
    return buys.sum(axis=0) < sells.sum(axis=0)

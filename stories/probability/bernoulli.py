"""Yes-or-no events, laid out on equally likely outcomes."""

import numpy as np


def largest_default_correlation() -> float:
    """Of 100 outcomes, let one bond default in 10 and the other in 50, and try every overlap."""
    outcomes = np.arange(100)
    safe, risky = outcomes < 10, outcomes < 50
    return max(float(np.corrcoef(np.roll(safe, shift), risky)[0, 1]) for shift in outcomes)

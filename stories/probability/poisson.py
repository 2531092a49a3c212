"""Days of emails, drawn at random."""

import numpy as np
from numpy.typing import NDArray


def emails_given_spam(rng: np.random.Generator) -> NDArray[np.int64]:
    """Draw each day's emails, mark each as spam or not, and keep the days with eight spam."""
    emails = rng.poisson(10, 100_000)
    return emails[rng.binomial(emails, 0.3) == 8]

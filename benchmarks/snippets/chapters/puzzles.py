import math
from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks.snippets.timing import Case
from snippets.puzzles import (
    birthday_problem,
    coin_patterns,
    coupon_collector,
    dice_with_rerolls,
    gamblers_ruin,
    kelly_betting,
    secretary_problem,
)


def alone(snippet: str, size: int, unit: str, call: Callable[[int], object]) -> Case:
    """No library solves these puzzles."""
    return Case(snippet, "", size, unit, lambda n: (partial(call, n), None))


CASES = [
    alone("birthday_problem.p", 100_000, "people", lambda n: birthday_problem.p(n, 2**64)),
    alone("coin_patterns.wait", 20, "tosses", lambda n: coin_patterns.wait("H" * n)),
    alone("coupon_collector.cdf", 1000, "coupons", lambda n: coupon_collector.cdf(int(n * math.log(n)), n)),
    alone("dice_with_rerolls.f", 100, "rolls", dice_with_rerolls.f),
    alone("gamblers_ruin.duration", 1000, "coins", lambda n: gamblers_ruin.duration(n // 2, n, 0.49)),
    alone(
        "kelly_betting.stake_from_returns",
        1000,
        "returns",
        lambda n: kelly_betting.stake_from_returns(np.linspace(-1, 2, n)),
    ),
    alone("secretary_problem.cutoff", 100_000, "candidates", secretary_problem.cutoff),
]

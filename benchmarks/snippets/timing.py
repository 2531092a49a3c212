"""What a case is, and how one call is measured."""

import time
import timeit
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple

Call = Callable[[], object]
ENOUGH_SECONDS = 0.05
REPEATS = 3


class Case(NamedTuple):
    """`calls(n)` makes data of size n, and returns the snippet's call and the library's (None if there is none)."""

    snippet: str
    library: str
    size: int
    unit: str
    calls: Callable[[int], tuple[Call, Call | None]]


def seconds(call: Call) -> float:
    """The CPU time of one call: the best of a few batches, after a call that warms up and sizes them."""
    timer = timeit.Timer(call, timer=time.process_time)
    number = 1 + int(ENOUGH_SECONDS / max(timer.timeit(1), 1e-6))
    return min(timer.repeat(REPEATS, number)) / number


def peak_bytes(call: Call) -> int:
    """The most that Python and NumPy hold at once during the call, beyond its input."""
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak

"""Notation that books read in two ways. A claim that holds only in the other way is refused, and not called false."""

from collections.abc import Iterator
from contextlib import contextmanager

_met: dict[str, bool] = {}  # the advice for each such notation in the claim, and whether it is now read the other way


def other_way(advice: str) -> bool:
    """An entry asks this where books differ. The advice tells the author how to write the less usual meaning."""
    return _met.setdefault(advice, False)


@contextmanager
def reading(otherwise: str | None = None) -> Iterator[list[str]]:
    """Reads the notation with that advice the other way. Afterwards the list has the advice of all those met."""
    _met.clear()
    if otherwise:
        _met[otherwise] = True
    met: list[str] = []
    try:
        yield met
        met.extend(_met)
    finally:
        _met.clear()

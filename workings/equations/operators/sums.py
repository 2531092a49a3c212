"""Sums and products over a range, a set, or the entries of an array."""

from collections.abc import Callable, Iterable
from operator import add, mul
from typing import Any

import gmpy2

from workings.equations.errors import OutOfRange, TooLarge, Undefined
from workings.equations.evaluate import operator
from workings.equations.numerics.meter import meter, spend
from workings.equations.numerics.numbers import INF, real, tame
from workings.equations.numerics.series import infinite_sum
from workings.equations.operators.arrays import over_entries
from workings.equations.sampling.domains import Integers

FOLDS: dict[str, tuple[Callable[[Any, Any], Any], Any]] = {
    "plus": (add, 0),
    "times": (mul, 1),
    "all": (lambda a, b: a and b, True),
    "any": (lambda a, b: a or b, False),
}


@operator("fold")
def fold(op: str, values: Iterable[Any]) -> Any:
    combine, total = FOLDS[op]
    for count, value in enumerate(values, 1):
        spend(3)
        total = combine(total, value) if count % 16 else tame(combine(total, value))
    return total


@operator("over")
def _over(op: str, term: Callable[[Any], Any], among: Any, test: Callable[[Any], bool] | None) -> Any:
    if test:
        term = _only_where(test, term, FOLDS[op][1], probe=among is None)
    if among is None:
        return fold(op, (value for _, value in over_entries(term)))
    if isinstance(among, Integers) and among.size == INF:
        return _endless(op, term, among)
    if isinstance(among, Integers) and among.size * 4 > meter.left:
        raise TooLarge("a sum or product has too many terms")
    if not hasattr(among, "members"):
        raise Undefined("a sum or product runs over a set that is not discrete")
    return fold(op, map(term, among.members()))


def _only_where(test: Callable[[Any], bool], term: Callable[[Any], Any], neutral: Any, probe: bool) -> Any:
    """With `probe`, a term that is left out is still tried, to find where the entries end."""

    def where(index: Any) -> Any:
        if test(index):
            return term(index)
        try:
            _ = probe and term(index)
        except Undefined as error:
            if isinstance(error, OutOfRange):
                raise
        return neutral

    return where


def _endless(op: str, term: Callable[[Any], Any], among: Integers) -> Any:
    if op == "times":
        return gmpy2.exp(_endless("plus", lambda index: gmpy2.log(real(term(index))), among))
    if op != "plus":
        raise Undefined("an infinite union or intersection cannot be evaluated")
    start = among.low if among.low > -INF else among.high if among.high < INF else 0
    upwards = infinite_sum(lambda k: term(start + k * among.step), 0) if among.high == INF else term(start)
    return upwards + (infinite_sum(lambda k: term(start - k * among.step), 1) if among.low == -INF else 0)

"""Shows with SymPy that a mutant says what the page said, or something else that is true.

The checker's verdict plays no part. A mutant that cannot be shown harmless counts as a mistake, true or not.
"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import sympy as sp

from benchmarks.mutation.symbolic import Translator
from workings.equations.core.nodes import Literal
from workings.equations.core.problem import Problem
from workings.equations.document.claims import Claim
from workings.equations.notation.arithmetic import NEGATIVE, POWER
from workings.equations.notation.matrices import CROSS, DOT

SAME, WEAKER, TRUE = "harmless: means the same", "harmless: a weaker inequality", "harmless: true, by SymPy"
DIRECTIONS = {"<": 1, r"\leq": 1, ">": -1, r"\geq": -1}
PATIENCE_S = 3
MOST_LINKS = 12


def why_harmless(originals: list[Claim], mutated: list[Claim], kind: str) -> str | None:
    """A changed distribution is harmless only if SymPy proves each claim that uses it; a dropped word never."""
    if len(originals) != len(mutated):
        return None
    pairs = zip(originals, mutated, strict=True)
    changed = [(old, new) for old, new in pairs if (old.kind, old.problem.key) != (new.kind, new.problem.key)]
    with suppress(Exception), _patience():  # whatever stops SymPy, it has shown nothing
        if kind in ("hypothesis", "distribution"):
            proved = (
                not new.tied and not new.problem.sizes and _holds(new, *_sides(new, deep=True)) for _, new in changed
            )
            return TRUE if kind == "distribution" and changed and all(proved) else None
        zeros = _zeros(originals)
        reasons = {TRUE if _stays_zero(old, new, zeros) else _reason(old, new) for old, new in changed}
        if reasons and None not in reasons:
            return next(reason for reason in (TRUE, WEAKER, SAME) if reason in reasons)
    return None


@contextmanager
def _patience() -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise TimeoutError

    if not hasattr(signal, "setitimer"):
        yield
        return
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE_S, 0.1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _sides(claim: Claim, deep: bool = False) -> list[Any]:
    """A remainder such as O(h) takes in its sign and its coefficient."""
    sides = [Translator(claim.problem, deep)(tree) for tree in claim.problem.trees]
    return [sp.Add(*map(_bare_remainder, sp.Add.make_args(side))) for side in sides]


def _bare_remainder(term: Any) -> Any:
    rest = term.as_coeff_Mul()[1]
    return rest if rest.func.__name__ == "remainder" else term


def _zeros(claims: list[Claim]) -> set[Any]:
    """The sides of the chains that the page itself ends with `= 0`."""
    zeros = {sp.S.Zero}
    for claim in reversed(claims[:MOST_LINKS]):
        if claim.kind == "=" and (sides := _sides(claim))[1] in zeros:
            zeros.add(sides[0])
    return zeros


def _stays_zero(old: Claim, new: Claim, zeros: set[Any]) -> bool:
    """Whether a link between two zeros has only had one of them multiplied by a number."""
    if not old.kind == new.kind == "=" or _definitions(old.problem) != _definitions(new.problem):
        return False
    pairs = zip(_sides(old), _sides(new), strict=True)
    return all(a in zeros and a.as_coeff_Mul()[1] == b.as_coeff_Mul()[1] and (a != 0 or b == 0) for a, b in pairs)


def _definitions(problem: Problem) -> dict[str, list[Any]]:
    translate = Translator(problem, deep=False)
    return {
        name: [(case.patterns, sp.expand(translate(case.body))) for case in binding.cases]
        for name, binding in problem.bindings.items()
    }


def _reason(old: Claim, new: Claim) -> str | None:
    """A changed definition is never excused by the truth of the claims that use it."""
    before, after = _definitions(old.problem), _definitions(new.problem)
    if any(before[name] != after[name] for name in before.keys() & after.keys()):
        return None
    for deep in (False, True):
        first, second = _sides(old, deep), _sides(new, deep)
        if old.kind == new.kind and all(_is_zero(a - b) for a, b in zip(first, second, strict=True)):
            return SAME
        if new.kind not in ("=", r"\neq", r"\approx", *DIRECTIONS):
            return None
        if old.kind == new.kind != r"\approx":
            gaps = [(right - left) * DIRECTIONS.get(new.kind, 1) for left, right in (first, second)]
            if any(_is_zero(gaps[1] - scale * gaps[0]) for scale in (2, sp.Rational(1, 2))):
                return SAME
            if new.kind in DIRECTIONS and any(_is_not_negative(gaps[1] - scale * gaps[0]) for scale in (1, 2)):
                return WEAKER
    return TRUE if _holds(new, *second) else None


def _is_zero(value: Any) -> bool:
    return value == 0 or sp.expand(value) == 0 or sp.cancel(value) == 0


def _is_not_negative(value: Any) -> bool:
    return bool(value.is_nonnegative or sp.factor(value).is_nonnegative)


def _holds(claim: Claim, left: Any, right: Any) -> bool:
    if claim.kind == "=":
        return _is_zero(left - right)
    if claim.kind == r"\neq":
        return (left - right).is_zero is False
    if claim.kind in DIRECTIONS:
        gap = sp.factor((right - left) * DIRECTIONS[claim.kind])
        return bool(gap.is_positive if claim.kind in "<>" else gap.is_nonnegative)
    if claim.kind != r"\approx":
        return False
    printed, scale = claim.problem.trees[1], sp.S.One
    if (factors := CROSS.of(printed) or DOT.of(printed)) and POWER.of(factors[1])[:1] == (Literal(10),):
        printed, scale = factors[0], Translator(claim.problem, deep=False)(factors[1])
    printed = [*NEGATIVE.of(printed), printed][0]
    return isinstance(printed, Literal) and bool(
        abs(sp.N(left - right, 20)) < scale / (2 * 10 ** (printed.places or 0))
    )

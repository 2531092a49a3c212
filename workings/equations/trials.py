"""Runs the judge of a claim within the work limit, unless its outcome is already known."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from time import process_time
from typing import Any

import gmpy2

from workings.cache import digest, unchanged
from workings.equations import operators  # noqa: F401  (registers the meaning of each node)
from workings.equations.claims import Claim
from workings.equations.errors import Inconclusive, Refusal, Refuted, TooLarge, Undefined, Unreadable
from workings.equations.judging import python
from workings.equations.numerics.meter import BITS, meter, precision
from workings.equations.tree import walk

MOST_WORK = 4_000_000  # a second or two
ARITHMETIC = ("plus", "negative", "times", "dot", "divide", "number", "symbol", "call")
SPOILED_WORK = 20_000
Outcome = tuple[str, dict[str, str | None]]  # what is wrong, or nothing; and the files that this depends on


@contextmanager
def evaluation(work: int = MOST_WORK) -> Iterator[None]:
    """Whatever goes wrong with a formula's values comes out as a Refusal."""
    meter.left, meter.branch, meter.landmarks = work, 0, []
    try:
        with precision(BITS):
            yield
    except RecursionError:
        raise Unreadable("it is nested too deeply, or a definition refers to itself without end") from None
    except (OverflowError, gmpy2.OverflowResultError):
        raise TooLarge("a value is too large to compute") from None
    except (ArithmeticError, TypeError, ValueError, AttributeError, LookupError) as error:
        raise Undefined("an operation is given the wrong kind or number of operands") from error


def explain(error: Refusal) -> str:
    if isinstance(error, Refuted):
        return f"is false: {error}"
    if isinstance(error, Undefined):
        return f"has no value: {error}"
    verb = "cannot be decided" if isinstance(error, Inconclusive) else "cannot be read"
    return f"{verb}: {error}\nRewrite it, or mark it with <!-- unchecked: reason -->."


@dataclass
class Trials:
    seed: int = 0
    known: dict[str, Any] = field(default_factory=dict)  # outcomes from an earlier run
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # those of this run
    seconds: list[tuple[float, str]] = field(default_factory=list)  # the CPU time of each claim that was judged

    def fault_in(self, claim: Claim, tied: bool = False, work: int = MOST_WORK) -> str:
        key = digest(self.seed, claim.kind, claim.problem.key)
        outcome = self.outcomes.get(key) or self.known.get(key)
        if outcome is None or not unchanged(outcome[1]):
            start = process_time()
            outcome = (self._judge(claim, work), python.project_files() if tied else {})
            self.seconds += [(process_time() - start, claim.kind)] if work == MOST_WORK else []
        self.outcomes[key] = outcome
        return outcome[0]

    def bears_on(self, claim: Claim, name: str) -> bool:
        """False for bare arithmetic such as `g - g = 0`, which holds whatever the definition is."""
        trees = claim.problem.trees
        if claim.kind != "=" or any(part.op not in ARITHMETIC for tree in trees for part in walk(tree)):
            return trees[0] != trees[1]
        return bool(self.fault_in(replace(claim, problem=claim.problem.with_wrong(name)), work=SPOILED_WORK))

    def _judge(self, claim: Claim, work: int) -> str:
        try:
            with evaluation(work):
                claim.problem.require_declared()
                claim.judge(claim.problem, seed=self.seed)
        except Refusal as error:
            return explain(error)
        return ""

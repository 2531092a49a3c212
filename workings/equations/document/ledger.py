"""What is gathered about one formula, and what the formulas of a page share."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ..core.outcome import Outcome
from ..verdict import Story, Verdict
from .trials import Trials

LONGEST_QUOTE = 200


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)  # by the names of a Verdict's counts
    points: list[int] = field(default_factory=list)
    givens: set[int] = field(default_factory=set)
    stories: list[Story] = field(default_factory=list)
    value: float | None = None
    faults: dict[tuple[int, str], str] = field(default_factory=dict)  # each with the name of its finding

    def fault(self, line: int, quote: str, outcome: Outcome, advise: bool = True) -> None:
        quote = " ".join(quote.split())
        quote = quote if len(quote) <= LONGEST_QUOTE else f"{quote[:120]} ... {quote[-70:]}"
        self.faults[line, f"{quote}\n{outcome.message(advise)}"] = outcome.finding.name

    def verdict(self) -> Verdict:
        verdict = Verdict(
            points=min(self.points, default=0), givens=tuple(sorted(self.givens)), stories=tuple(self.stories)
        )
        verdict = replace(verdict, faults=tuple(self.faults), findings=tuple(self.faults.values()))
        return replace(verdict, value=None if self.faults else self.value, **self.counts)  # type: ignore[arg-type]


class Origin(NamedTuple):
    """One definition of the page."""

    tally: Tally
    line: int
    text: str  # its left side
    name: str
    unchecked: bool


@dataclass
class Ledger:
    root: Path
    trials: Trials
    sources: list[Origin] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    blamed: set[tuple[int | None, str]] = field(default_factory=set)  # the causes that have been reported

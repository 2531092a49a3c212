"""What came of judging a claim."""

from enum import Enum
from typing import NamedTuple

from ..numerics.refusals import Doubted, Impossible, Inconclusive, Refusal, Refuted, Undefined


class Finding(Enum):
    """Each value is how a message of that kind begins."""

    HOLDS = ""
    FALSE = "is false"
    NO_VALUE = "has no value"
    UNDECIDED = "cannot be decided"
    UNREADABLE = "cannot be read"
    IMPOSSIBLE = "cannot hold"
    UNUSED = "is defined, but no claim depends on its value"
    OUR_BUG = "met a bug in the checker, and not in your page"


REWRITE = "Rewrite it, or mark it with <!-- unchecked: reason -->."
ADVICE = {
    Finding.UNDECIDED: REWRITE,
    Finding.UNREADABLE: REWRITE,
    Finding.UNUSED: "Use it in a claim, tie it to code, or mark it with <!-- unchecked: reason -->.",
    Finding.OUR_BUG: "Please report it, with this formula and its Given lines.",
}


class Outcome(NamedTuple):
    finding: Finding = Finding.HOLDS
    detail: str = ""
    source: int | None = None  # the definition in which the trouble arose
    points: int = 0
    value: float | None = None  # of the exact side, if that is one number

    @property
    def holds(self) -> bool:
        return self.finding is Finding.HOLDS

    @property
    def cause(self) -> tuple[int | None, str]:
        """The same wherever one trouble of a definition is met."""
        return self.source, self.detail.partition("\n")[0]

    def message(self, advise: bool = True) -> str:
        advice = ADVICE.get(self.finding) if advise else None
        return self.finding.value + (f": {self.detail}" if self.detail else ".") + (f"\n{advice}" if advice else "")


def outcome_of(error: Exception) -> Outcome:
    """Any exception but a Refusal is the checker's own fault."""
    if not isinstance(error, Refusal):
        return Outcome(Finding.OUR_BUG, f"{type(error).__name__}: {error}")
    kinds = {
        Refuted: Finding.FALSE,
        Impossible: Finding.IMPOSSIBLE,
        Undefined: Finding.NO_VALUE,
        Inconclusive: Finding.UNDECIDED,
        Doubted: Finding.UNDECIDED,
    }
    finding = next((finding for kind, finding in kinds.items() if isinstance(error, kind)), Finding.UNREADABLE)
    return Outcome(finding, str(error), error.source)

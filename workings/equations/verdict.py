"""What the checker says of one formula. The build imports this, so it imports nothing heavy."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Story:
    """A function that gave one side of a claim by playing its story out."""

    function: str  # its dotted name
    method: Literal["counting", "simulation"]
    source: str  # a program that defines the function, calls it and prints what it finds


@dataclass(frozen=True)
class Verdict:
    """Counts are of relations: a chain `a = b = c` holds two claims. All zero means a formula that asserts nothing."""

    checked: int = 0
    unchecked: int = 0
    definitions: int = 0
    tied: int = 0  # those of the definitions that were compared with code
    assumptions: int = 0
    in_passing: int = 0  # inline relations with a free symbol, such as "when $n = 23$", which are not checked
    points: int = 0  # the fewest points at which one of its claims or ties was tried
    givens: tuple[int, ...] = ()  # the Given lines that it stands on, as positions in `page.all(Given)`
    stories: tuple[Story, ...] = ()
    value: float | None = None  # where it ends in a checked chain of plain numbers, their value before any rounding
    faults: tuple[tuple[int, str], ...] = ()  # the line in the page, and the message
    findings: tuple[str, ...] = ()  # for each fault, the name of its kind, such as "FALSE"

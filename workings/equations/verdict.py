"""What the checker says of one formula. The build imports this, so it imports nothing heavy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    """Counts are of relations: a chain `a = b = c` holds two claims. All zero means a formula that asserts nothing."""

    checked: int = 0
    unchecked: int = 0
    definitions: int = 0
    tied: int = 0  # those of the definitions that were compared with code
    assumptions: int = 0
    faults: tuple[tuple[int, str], ...] = ()  # the line in the page, and the message

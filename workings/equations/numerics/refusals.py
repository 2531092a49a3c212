"""Why a formula is at fault. Each message is written for the author of the page."""


class Refusal(Exception):
    """`offset` is the place in the formula's LaTeX, and `source` the definition at fault, where those are known."""

    source: int | None = None

    def __init__(self, message: str, offset: int | None = None) -> None:
        super().__init__(message)
        self.offset = offset


class Unreadable(Refusal):
    """The notation is not understood."""


class Refuted(Refusal):
    """The claim is false."""


class Undefined(Refusal):
    """An expression has no value at this point: the shapes do not fit, say, or a series diverges."""


class Singular(Undefined):
    """A division by zero or the like, which rounding alone can cause at extreme values."""


class OutOfRange(Undefined):
    """An index lies past the last entry."""


class Inconclusive(Refusal):
    """A numerical method did not settle."""


class Doubted(Refusal):
    """The claim fails at a point, but the point may not be all that the Given lines mean."""


class Impossible(Inconclusive):
    """The Given lines leave no values."""


class TooLarge(Inconclusive):
    """A value, or the work to find it, is past the limit."""

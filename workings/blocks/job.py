"""What the runner asks of a supervisor, and what it is told."""

from typing import TypedDict


class Job(TypedDict):
    code: str
    root: str
    timeout: float
    session: bool  # the code is a doctest
    fresh: bool  # in a new interpreter, not a fork


class Result(TypedDict):
    text: str
    figures: list[str]
    faults: list[tuple[int, str]]  # the line in the code, or 0
    read: dict[str, str | None]
    volatile: bool

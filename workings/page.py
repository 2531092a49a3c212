"""What a page holds, as the one scan finds it. Every part knows its line in the file."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Literal, NamedTuple, TypeVar

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
LAB_SUFFIXES = (".py", ".ipynb")


def is_markdown(path: PurePath) -> bool:
    return path.suffix.lower() in MARKDOWN_SUFFIXES


def is_page(path: PurePath) -> bool:
    return is_markdown(path) or path.suffix in LAB_SUFFIXES


@dataclass(frozen=True, order=True)
class Fault:
    path: Path
    line: int
    message: str

    @property
    def file(self) -> str:
        """The path as someone in the current folder would type it."""
        same_drive = self.path.absolute().anchor == Path.cwd().anchor
        return Path(os.path.relpath(self.path) if same_drive else self.path).as_posix()

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: " + self.message.replace("\n", "\n    ")


class Line(NamedTuple):
    number: int  # in the page; for included text, the line of the include
    text: str
    origin: str = ""  # for included text, its own file and line


@dataclass(frozen=True, eq=False)
class Formula:
    """LaTeX without its delimiters. `line` is where `tex` starts, so a row's line is `line` plus the newlines above."""

    line: int
    tex: str
    display: bool
    in_table: bool = False
    in_heading: bool = False
    unchecked: str | None = None  # the reason in <!-- unchecked: ... -->
    code: tuple[str, ...] = ()  # the text of each <!-- code: ... --> before it
    assumed: bool = False  # <!-- assume --> stands before it

    def line_at(self, position: int) -> int:
        return self.line + self.tex.count("\n", 0, position)


@dataclass(frozen=True, eq=False)
class Given:
    """A Given line: its formulas and the words between them, in order."""

    line: int
    parts: tuple[str | Formula, ...]
    quiet: bool = False  # written as <!-- given: ... -->, and shown only in the marks of the formulas that use it


@dataclass(frozen=True, eq=False)
class Heading:
    line: int
    level: int


@dataclass(frozen=True, eq=False)
class Block:
    """A Python fence with its includes expanded. `line` is that of the opening fence."""

    line: int
    lines: tuple[Line, ...]
    session: bool = False  # a pycon fence
    tab: str | None = None

    @property
    def code(self) -> str:
        return "".join(line.text + "\n" for line in self.lines)


@dataclass(frozen=True, eq=False)
class Figure:
    """`<!-- figure: module.function -->`; the paragraph below it is the caption."""

    line: int
    function: str


@dataclass(frozen=True, eq=False)
class Link:
    line: int
    target: str
    raw: bool = False  # in HTML


@dataclass(frozen=True, eq=False)
class Box:
    """An admonition such as `!!! result`, or a tab."""

    line: int
    kind: str
    title: str
    folded: bool


Piece = str | Formula | Block | Figure
Role = Literal["prose", "heading", "box title", "fence", "block"]


class Row(NamedTuple):
    """A paragraph or a line of Markdown, without the indent of the boxes that it stands in."""

    pieces: list[Piece]
    role: Role
    boxes: tuple[Box, ...]  # outermost first


Item = Formula | Given | Heading | Block | Figure | Link
Kind = TypeVar("Kind", bound=Item)


@dataclass(eq=False)
class Page:
    path: Path
    items: list[Item] = field(default_factory=list)  # in reading order; a Given's formulas are only inside it
    pieces: list[Piece] = field(default_factory=list)  # Markdown, with gaps for results
    rows: list[Row] = field(default_factory=list)  # the same, for formats that have no boxes
    faults: list[Fault] = field(default_factory=list)
    includes: dict[str, str | None] = field(default_factory=dict)  # each included file's digest
    cells: list[tuple[int, int]] = field(default_factory=list)  # of a notebook: each line's cell, and line in the file

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [item for item in self.items if isinstance(item, kind)]

    @property
    def boxes(self) -> dict[Box, tuple[Box, ...]]:
        """Each box, in reading order, with those around it."""
        return {row.boxes[-1]: row.boxes[:-1] for row in self.rows if row.role == "box title"}

    @property
    def is_lab(self) -> bool:
        """The blocks of a lab are the cells of one notebook, and share their variables."""
        return self.path.suffix in LAB_SUFFIXES

    @property
    def formulas(self) -> list[Formula]:
        """Every formula to typeset, those of Given lines included."""
        return [piece for piece in self.pieces if isinstance(piece, Formula)]

    def fault(self, line: int, message: str) -> None:
        self.faults.append(Fault(self.path, line, message))

    def placed(self, fault: Fault) -> Fault:
        """A notebook's parts are numbered by the lines of its text. Say which cell that is, and where in the file."""
        if not self.cells:
            return fault
        cell, line = self.cells[min(fault.line, len(self.cells)) - 1]
        return Fault(fault.path, line, f"cell {cell}: {fault.message}")

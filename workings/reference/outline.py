"""A scanned page as rows of Markdown, each knowing the boxes (admonitions and tabs) that it stands in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workings.page import Page
from workings.scan.fences import Fence

BOX = re.compile(r'(?:(?:!!!|\?\?\?\+?) ?(?P<kind>[\w-]+)[\w -]*|===[!+]{0,2} +)(?:"(?P<title>.*)")? *')
GAP = re.compile(r"\ue000(\d+)\ue001")


class Box(NamedTuple):
    kind: str
    title: str
    opening: str  # the line as it is written
    indent: int


class Row(NamedTuple):
    text: str  # without the boxes' indent; a GAP holds an index into the page's pieces
    boxes: tuple[Box, ...]  # outermost first
    opens: bool  # this row is the first of its innermost box
    fenced: bool


def rows(page: Page) -> Iterator[Row]:
    source = "".join(piece if isinstance(piece, str) else f"\ue000{i}\ue001" for i, piece in enumerate(page.pieces))
    boxes: list[Box] = []
    fence: Fence | None = None
    for line in re.sub(r"\A---\n.*?\n(---|\.\.\.) *\n", "", source, flags=re.DOTALL).split("\n"):
        content = line.lstrip("> ")
        indent = len(line) - len(line.lstrip(" "))
        while line.strip() and boxes and indent <= boxes[-1].indent:
            boxes.pop()
        text = line[min(indent, 4 * len(boxes)) :]
        if fence or (opened := Fence.opened_by(content)):
            fence = (None if fence.closed_by(content) else fence) if fence else opened
            yield Row(text, tuple(boxes), opens=False, fenced=True)
            continue
        if box := BOX.fullmatch(content):
            boxes.append(Box((box["kind"] or "tab").lower(), box["title"] or "", content.strip(), indent))
        yield Row(text, tuple(boxes), opens=bool(box), fenced=False)

"""Walks a page line by line, finding its containers, fences, headings and paragraphs."""

import re
from collections import deque
from pathlib import Path

from workings.page import Block, Box, Figure, Heading, Line, Page, Piece
from workings.scan import inline
from workings.scan.containers import BOX, RULE, Container, indent_of, opened_by, strip_all
from workings.scan.fences import Fence
from workings.scan.front_matter import front_matter_length
from workings.scan.includes import Includes, unescaped
from workings.scan.lab import FENCE
from workings.scan.raw_html import RawHtml
from workings.scan.writer import Writer

HEADING = re.compile(r"(#{1,6})(?!#)")
UNDERLINE = re.compile(r"(=+|-+) *")
FIGURE = re.compile(r"\s*<!--\s*figure\s*:\s*(.*?)\s*-->\s*")
DOTTED_NAME = re.compile(r"\w+(\.\w+)+")
HTML_LINE = re.compile(r"\s*<[a-zA-Z].*>\s*|\s+</.*")
NEVER_LAZY = ("$$", "\\[", "\\begin", "<!--", "</", "///")  # unindented, these leave a list or a quote
MAX_DEPTH = 20


class Scanner:
    def __init__(self, page: Page, root: Path) -> None:
        self._page = page
        self._includes = Includes(page, root)
        self._paragraphs = inline.Paragraphs(page)
        self._ahead: deque[Line] = deque()
        self._containers: list[Container] = []
        self._out = Writer(page, self._containers)
        self._paragraph: list[Line] = []
        self._figure: Figure | None = None
        self._after_blank = True
        self._never_closed: set[str] = set()
        self._in_html = False  # among tags, where indenting does not make code
        self._raw_html = RawHtml()

    def read(self, cells: list[list[Line]]) -> None:
        """A Markdown page is one cell. No fence, display or comment reaches past the end of its own."""
        first, *others = cells or [[]]
        start = front_matter_length(first, self._page)
        self._page.pieces += [line.text + "\n" for line in first[:start]]
        for lines in (first[start:], *others):
            self._ahead.extend(lines)
            self._never_closed.clear()
            while self._ahead:
                self._read_line(self._ahead.popleft())
        self._end_paragraph()
        self._paragraphs.drop_marks()
        self._includes.finish()

    def _read_line(self, line: Line) -> None:
        text = self._enter_containers(line)
        fence = Fence.opened_by(text)
        if not text.strip():
            self._end_paragraph()
            if self._out.markers:
                self._out.write([""])
            self._out.separate()
        elif indent_of(text) >= 4 and not self._paragraph and self._after_blank and not self._continues_html(text):
            if fence and fence.language in ("python", "pycon") and self._containers:
                self._page.fault(line.number, "this fence is indented too far to be run: line it up with its text")
            self._out.write([unescaped(text)])  # indented code
            return
        elif (included := self._includes.expand(line._replace(text=text))) is not None:
            prefix = "".join(c.prefix if c.kind == "quote" else " " * (c.width or 4) for c in self._containers)
            self._ahead.extendleft(new._replace(text=prefix + new.text) for new in reversed(included))
            return
        elif fence:
            self._read_fence(line, fence)
        elif box := BOX.match(text):
            self._read_box(line._replace(text=text.strip()), box)
        elif heading := HEADING.match(text):
            self._end_paragraph()
            self._read_heading(line._replace(text=text), len(heading[1]))
        elif len(self._paragraph) == 1 and UNDERLINE.fullmatch(text):
            self._read_heading(self._paragraph.pop(), 1 if text[0] == "=" else 2)
            self._out.write([text])
        elif RULE.fullmatch(text):
            self._end_paragraph()
            self._out.write([text])
        elif figure := FIGURE.fullmatch(text):
            self._end_paragraph()
            self._figure = Figure(line.number, figure[1])
        else:
            if inline.GIVEN.match(text):
                self._end_paragraph()
            self._read_prose(line._replace(text=unescaped(text)))
        self._after_blank = not text.strip() or bool(fence or HEADING.match(text))
        if text.strip():
            self._in_html = bool(HTML_LINE.fullmatch(text))

    def _continues_html(self, text: str) -> bool:
        return self._raw_html.is_open or (self._in_html and text.lstrip().startswith("<"))

    def _enter_containers(self, line: Line) -> str:
        """Close the containers that the line has left and open those it starts. Returns its content."""
        depth, text = strip_all(self._containers, line.text)
        left = self._containers[depth:]
        if self._paragraph and not left and opened_by(text) and inline.runs_on(self._paragraph, text):
            return text
        if left and not self._continues_lazily(text, left):
            self._end_paragraph()
            del self._containers[depth:]
            if text.strip() and not (opened_by(text) and all(c.kind == "item" and not c.loose for c in left)):
                self._out.separate()
        while (opened := opened_by(text)) and len(self._containers) < MAX_DEPTH:
            container, marker, rest = opened
            in_tight_item = any(c.kind == "item" and not c.loose for c in self._containers[-1:])
            if self._paragraph and container.kind == "item" and not in_tight_item:
                if marker[0].isdigit() and marker.strip() != "1.":
                    break  # a sentence that happens to wrap before a number
                self._end_paragraph()
                if marker[0] != ":":
                    self._out.separate()
            self._end_paragraph()
            self._out.markers[len(self._containers)] = marker
            self._containers.append(container)
            text = rest
        return text

    def _continues_lazily(self, text: str, left: list[Container]) -> bool:
        """Whether an unindented line is only the next line of a paragraph in a list or a quote."""
        starts_block = any(starts(text) for starts in (opened_by, Fence.opened_by, BOX.match, HEADING.match))
        leaves = RULE.fullmatch(text) or text.lstrip().startswith(NEVER_LAZY) or any(c.kind == "box" for c in left)
        return bool(self._paragraph and text.strip() and not starts_block and not leaves)

    def _inside(self) -> Line | None:
        """Take the next line if it is in every open container."""
        if not self._ahead:
            return None
        depth, text = strip_all(self._containers, self._ahead[0].text)
        return self._ahead.popleft()._replace(text=text) if depth == len(self._containers) else None

    def _read_prose(self, line: Line) -> None:
        """A display or a comment takes the lines up to its end, whatever they look like."""
        self._paragraph.append(line)
        first = len(self._paragraph) - 1
        while re.search(r"\$\$|\\\[|\\begin|<!--|<(pre|script|style)", self._paragraph[-1].text) and (
            closer := inline.unclosed("\n".join(line.text for line in self._paragraph[first:]))
        ):
            if not self._take_until(closer):
                break
        if not self._containers or self._raw_html.is_open:
            self._raw_html.follow("\n".join(line.text for line in self._paragraph[first:]))

    def _take_until(self, closer: str) -> bool:
        ahead: list[Line] = []
        for line in () if closer in self._never_closed else self._ahead:
            depth, text = strip_all(self._containers, line.text)
            if closer[0] in "$\\":
                left = depth < len(self._containers) and (not text.strip() or (ahead and not ahead[-1].text.strip()))
                if left or Fence.opened_by(text) or HEADING.match(text):
                    return False
            ahead.append(line._replace(text=text))
            if closer in text:
                self._paragraph += ahead if closer == "-->" else self._with_includes(ahead, example=False)
                for _ in ahead:
                    self._ahead.popleft()
                return True
        self._never_closed.add(closer)
        return False

    def _read_box(self, line: Line, opening: re.Match[str]) -> None:
        self._end_paragraph()
        self._paragraphs.drop_marks()
        self._out.separate()
        kind = "tab" if opening["kind"] is None else opening["kind"].lower()
        box = Box(line.number, kind, opening["title"] or "", folded=line.text.startswith("?"))
        self._out.write(self._paragraphs.read([line]), "box title", opens=box)
        self._containers.append(Container("box", box=box))

    def _read_heading(self, line: Line, level: int) -> None:
        self._paragraphs.drop_marks()
        self._page.items.append(Heading(line.number, level))
        self._out.write(self._paragraphs.read([line], heading=True), "heading")

    def _read_fence(self, opening: Line, fence: Fence) -> None:
        self._end_paragraph()
        if self._out.markers and self._containers[-1].kind == "item":
            self._containers[-1].width = self._containers[-1].least
            self._out.write(["<span></span>"])  # SuperFences cannot start on a marker's line
        body = []
        while (line := self._inside()) and not fence.closed_by(line.text):
            body.append(line._replace(text=line.text[min(fence.indent, indent_of(line.text)) :]))
        if not line:
            self._page.fault(opening.number, f"this fence is never closed: end it with {fence.ticks}, equally indented")
            return
        faults = len(self._page.faults)
        body = self._with_includes(body, example=fence.language not in ("python", "pycon"))
        body = [line._replace(text=line.text.expandtabs(4)) for line in body]  # as Markdown will show it
        texts = [line.text for line in body]
        self._out.separate()
        if fence.language == "math":
            formula = self._paragraphs.formula(opening.number + 1, "\n".join(texts), display=True)
            self._page.items.append(formula)
            self._out.write([formula])
        else:
            self._paragraphs.drop_marks()
            language = fence.language if fence.language in ("python", "pycon") else None
            if language and fence.ticks != FENCE and "".join(texts).lstrip().startswith(">>>"):
                language = "pycon"
            for text in fence.written(texts, language):
                self._out.write([text], "block" if language else "fence")
            if language and len(self._page.faults) == faults:
                tabs = [c.box.title for c in self._containers if c.box and c.box.kind == "tab"]
                block = Block(opening.number, tuple(body), session=language == "pycon", tab=tabs[-1] if tabs else None)
                self._page.items.append(block)
                self._out.separate()
                self._out.write([block], "block")
        self._out.separate()

    def _with_includes(self, body: list[Line], *, example: bool) -> list[Line]:
        """An include in a fence that is itself shown as an example stays as it is written."""
        ahead, lines = deque(body), []
        inner: Fence | None = None
        with self._includes.apart():
            while ahead:
                line = ahead.popleft()
                if example:
                    inner = (None if inner.closed_by(line.text) else inner) if inner else Fence.opened_by(line.text)
                if not inner and (included := self._includes.expand(line)) is not None:
                    ahead.extendleft(reversed(included))
                else:
                    lines.append(line._replace(text=unescaped(line.text)))
        return lines

    def _end_paragraph(self) -> None:
        lines, self._paragraph = self._paragraph, []
        figure, self._figure = self._figure, None
        pieces: list[Piece] = [*self._paragraphs.read(lines)] if lines else []
        if figure and not (lines and DOTTED_NAME.fullmatch(figure.function)):
            self._page.fault(figure.line, "write <!-- figure: module.function --> with its caption on the next line")
        elif figure:
            self._page.items.append(figure)
            self._out.separate()
            pieces.insert(0, figure)
        if pieces:
            first = next((index for index, piece in enumerate(pieces) if piece != "" and piece != "\n"), 0)
            self._out.write(pieces[first:])

"""The one scan of a page. The build, `workings check` and the doctests all read pages through it."""

import re
from itertools import groupby
from pathlib import Path

from workings.page import Line, Page
from workings.scan import lab, notebook
from workings.scan.structure import Scanner

MAX_PAGE_BYTES = 1_000_000
PASTED_PICTURE = re.compile(r";base64,[A-Za-z0-9+/]+")


def scan(path: Path, root: Path, text: str | None = None) -> Page:
    """Scan the file at `path`, or `text` in its place. Includes are relative to `root`."""
    page = Page(path)
    if text is None:
        try:
            text = path.read_text("utf-8-sig")
        except UnicodeDecodeError as error:
            page.fault(error.object.count(b"\n", 0, error.start) + 1, "this file is not UTF-8: save it as UTF-8")
            return page
        except OSError as error:
            page.fault(1, f"cannot read this file: {error.strerror}")
            return page
    if "\0" in text:
        page.fault(1, "this file holds NUL bytes, as UTF-16 does: save it as UTF-8")
        return page
    if path.suffix == ".ipynb":
        text = notebook.markdown_of(text, page)
    if len(PASTED_PICTURE.sub("", text)) > MAX_PAGE_BYTES:
        page.fault(1, f"a page may hold at most {MAX_PAGE_BYTES:,} characters: split it")
        return page
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]
    Scanner(page, root).read(_cells(lines, page))
    return page


def _cells(lines: list[Line], page: Page) -> list[list[Line]]:
    if page.path.suffix == ".py":
        return lab.markdown_cells(lines, page)
    if page.cells:
        return [list(cell) for _, cell in groupby(lines, lambda line: page.cells[line.number - 1][0])]
    return [lines]

"""A topic or a lab as a Jupyter notebook that needs nothing of this project."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workings.page import Block, Figure, Formula
from workings.pipeline import Worked
from workings.reference.outline import GAP, Row, rows
from workings.reference.running import imports, program
from workings.render import figures

Cell = dict[str, Any]

PROSE = re.compile(r"(?P<code>`+[^`]*`+)|\]\((?P<target>[^\s)]*)|(?P<dollar>\$)")
ON_PYPI = {"sklearn": "scikit-learn"}
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
UNPACK = """\
# Run this first: it makes the site's snippets available to the cells below.
import pathlib, sys, tempfile

folder = pathlib.Path(tempfile.mkdtemp())
for name, source in {files!r}.items():
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(source, "utf-8")
sys.path.insert(0, str(folder))"""


@dataclass
class Notebook:
    worked: Worked
    absolute: Callable[[str], str]  # the full address of a link's target
    site_url: str
    root: Path

    def json(self) -> str:
        cells = [cell for cell in self._cells() if cell["source"]]
        cells[1:1] = self._preamble()
        cells = [{"id": f"cell-{number}", "metadata": {}, **cell} for number, cell in enumerate(cells)]
        return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": METADATA, "cells": cells}, indent=1)

    def _cells(self) -> Iterator[Cell]:
        pending: list[str] = []
        for row in rows(self.worked.page):
            gap = GAP.fullmatch(row.text.strip("> "))
            if gap and isinstance(block := self.worked.page.pieces[int(gap[1])], Block):
                yield _text(pending[: -len(block.lines) - 3])  # without its fence and the blank row after that
                yield _code(program(block))
                pending = []
                continue
            if not row.fenced and (row.text.startswith("##") or (row.opens and row.boxes[-1].kind == "question")):
                yield _text(pending)
                pending = []
            pending.append(self._markdown(row))
        yield _text(pending)

    def _preamble(self) -> Iterator[Cell]:
        """Where the notebook is from, what to install, and the project's modules that its code imports."""
        blocks = self.worked.page.all(Block)
        read = sorted({Path(path) for block in blocks for path in self.worked.outputs[block].read})
        modules = [path for path in read if path.is_relative_to(self.root) and path.suffix == ".py" and path.exists()]
        files = {path.relative_to(self.root).as_posix(): path.read_text("utf-8") for path in modules}
        imported = {name for code in (*map(program, blocks), *files.values()) for name in imports(code)}
        needed = imported - sys.stdlib_module_names - {"", *(name.partition("/")[0] for name in files)}
        install = f"To run it, first `pip install {' '.join(sorted(ON_PYPI.get(name, name) for name in needed))}`."
        yield _text([f"This notebook was made from <{self.absolute('')}>.", install if needed else ""])
        if files:
            yield _code(UNPACK.format(files=files)) | {"metadata": {"jupyter": {"source_hidden": True}}}

    def _markdown(self, row: Row) -> str:
        if row.fenced:
            return row.text
        text = row.text
        if row.opens:
            kind, title, *_ = row.boxes[-1]
            text = f"**Question ({title.lower()})**\n" if kind == "question" else f"**{title or kind.capitalize()}**\n"
        return GAP.sub(self._filled, PROSE.sub(self._portable, text))

    def _portable(self, found: re.Match[str]) -> str:
        return found["code"] or (r"\$" if found["dollar"] else f"]({self.absolute(found['target'])}")

    def _filled(self, gap: re.Match[str]) -> str:
        piece = self.worked.page.pieces[int(gap[1])]
        if isinstance(piece, Formula):
            return f"$$\n{piece.tex}\n$$" if piece.display else f"${' '.join(piece.tex.split())}$"
        if isinstance(piece, Figure) and (output := self.worked.outputs[piece]).figures:
            svg, description = figures.still(output)
            return f"![{re.sub(r'[][]', '', description)}]({self.site_url}{figures.address_of(svg)})\n\n"
        return ""


def _text(lines: list[str]) -> Cell:
    return {"cell_type": "markdown", "source": re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()}


def _code(source: str) -> Cell:
    return {"cell_type": "code", "source": source.rstrip(), "execution_count": None, "outputs": []}

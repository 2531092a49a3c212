"""A topic or a lab as a Jupyter notebook that needs nothing of this project."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workings.page import Block, Figure, Formula, Piece, Row
from workings.pipeline import Worked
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
        for row in self.worked.page.rows:
            if row.role in ("heading", "block") or (row.role == "box title" and row.boxes[-1].kind == "question"):
                yield _text(pending)
                pending = []
            if row.role == "block":
                yield from (_code(program(piece)) for piece in row.pieces if isinstance(piece, Block))
            else:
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
        if row.role == "fence":
            return "".join(map(str, row.pieces)).removesuffix("\n")
        if row.role != "box title":
            return "".join(map(self._written, row.pieces)).removesuffix("\n")
        box = row.boxes[-1]
        if box.kind == "question":
            return f"**Question ({box.title.lower()})**\n"
        return f"**{box.title or box.kind.capitalize()}**\n"

    def _portable(self, found: re.Match[str]) -> str:
        return found["code"] or (r"\$" if found["dollar"] else f"]({self.absolute(found['target'])}")

    def _written(self, piece: Piece) -> str:
        if isinstance(piece, str):
            return PROSE.sub(self._portable, piece)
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

"""A topic or a lab as a Jupyter notebook that needs nothing of this project."""

import json
import re
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path

from workings.page import Block, Box, Figure, Formula, Piece, Row
from workings.pipeline import Worked
from workings.reference.running import imports, program
from workings.render import figures
from workings.scan.inline import QUIET_CLOSING, QUIET_OPENING

Cell = dict[str, object]

PROSE = re.compile(r"(?P<code>`+[^`]*`+)|\]\((?P<target>[^\s)]*)|(?P<dollar>\$)")
END_OF_FOLD = "\n</details>\n"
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
    root: Path

    def json(self) -> str:
        cells = [cell for cell in self._cells() if cell["source"]]
        cells[1:1] = self._preamble()
        cells = [{"id": f"cell-{number}", "metadata": {}, **cell} for number, cell in enumerate(cells)]
        return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": METADATA, "cells": cells}, indent=1)

    @cached_property
    def modules(self) -> dict[str, str]:
        """The source of each of the project's modules that the code imports, by its path."""
        read = sorted({Path(path) for block in self.worked.page.all(Block) for path in self.worked.outputs[block].read})
        ours = [path for path in read if path.is_relative_to(self.root) and path.suffix == ".py" and path.exists()]
        return {path.relative_to(self.root).as_posix(): path.read_text("utf-8") for path in ours}

    @cached_property
    def libraries(self) -> list[str]:
        """What to install, by the names that pip knows."""
        sources = (*map(program, self.worked.page.all(Block)), *self.modules.values())
        imported = {name for code in sources for name in imports(code)}
        needed = imported - sys.stdlib_module_names - {"", *(name.partition("/")[0] for name in self.modules)}
        return sorted(ON_PYPI.get(name, name) for name in needed)

    def _cells(self) -> Iterator[Cell]:
        """A fold cannot span cells, so code in an answer is text: running all cells gives nothing away."""
        pending: list[str] = []
        open_folds: list[Box] = []
        for row in self.worked.page.rows:
            folds = [box for box in row.boxes if box.folded]
            pending += [END_OF_FOLD for box in open_folds if box not in folds]
            open_folds = folds
            is_question = row.role == "box title" and row.boxes[-1].kind == "question"
            is_figure = any(isinstance(piece, Figure) for piece in row.pieces)
            if not folds and (row.role in ("heading", "block") or is_question or is_figure):
                yield _text(pending)
                pending = []
            if row.role == "block" and not folds:
                yield from (_code(program(piece)) for piece in row.pieces if isinstance(piece, Block))
            else:
                pending.append(self._markdown(row))
        yield _text(pending + [END_OF_FOLD] * len(open_folds))

    def _preamble(self) -> Iterator[Cell]:
        install = f"To run it, first `pip install {' '.join(self.libraries)}`."
        yield _text([f"This notebook was made from <{self.absolute('')}>.", install if self.libraries else ""])
        if self.modules:
            yield _code(UNPACK.format(files=self.modules)) | {"metadata": {"jupyter": {"source_hidden": True}}}

    def _markdown(self, row: Row) -> str:
        if row.role in ("fence", "block"):
            return "".join(piece for piece in row.pieces if isinstance(piece, str)).removesuffix("\n")
        if row.role != "box title":
            return "".join(map(self._written, _shown(row.pieces))).removesuffix("\n")
        box = row.boxes[-1]
        title = f"Question ({box.title.lower()})" if box.kind == "question" else box.title or box.kind.capitalize()
        return f"\n<details><summary>{escape(title)}</summary>\n" if box.folded else f"**{title}**\n"

    def _portable(self, found: re.Match[str]) -> str:
        return found["code"] or (r"\$" if found["dollar"] else f"]({self.absolute(found['target'])}")

    def _written(self, piece: Piece) -> str:
        if isinstance(piece, str):
            return PROSE.sub(self._portable, piece)
        if isinstance(piece, Formula):
            return f"$$\n{piece.tex}\n$$" if piece.display else f"${' '.join(piece.tex.split())}$"
        if isinstance(piece, Figure) and (output := self.worked.outputs[piece]).figures:
            return _image(*figures.still(output))
        return ""


def _shown(pieces: list[Piece]) -> Iterator[Piece]:
    """Without quiet declarations."""
    quiet = False
    for piece in pieces:
        if quiet or piece == QUIET_OPENING:
            quiet = piece != QUIET_CLOSING
        else:
            yield piece


def _image(svg: str, description: str) -> str:
    """JupyterLab shows no SVG that is attached to a cell. The white is for dark themes: a figure has no background."""
    data = b64encode(svg.replace("<svg ", '<svg style="background:white" ', 1).encode()).decode()
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{data}">\n\n'


def _text(lines: list[str]) -> Cell:
    return {"cell_type": "markdown", "source": re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()}


def _code(source: str) -> Cell:
    return {"cell_type": "code", "source": source.rstrip(), "execution_count": None, "outputs": []}

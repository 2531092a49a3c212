"""Maths in Markdown that is in no page's file, such as the docstrings that mkdocstrings inserts."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from workings import render
from workings.page import Block, Fault, Figure
from workings.pipeline import Pipeline, Worked
from workings.scan import scan


class Inserted(Extension):
    """Such a plugin converts its text with the site's extensions, in the middle of the conversion of the page."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._path: Path | None = None
        self._outermost = False
        self._found: list[Worked] = []

    @contextmanager
    def within(self, path: Path) -> Iterator[list[Worked]]:
        """Wrap the conversion of a page. Gives each inserted text that holds maths."""
        self._path, self._outermost, self._found = path, True, []
        try:
            yield self._found
        finally:
            self._path = None

    def extendMarkdown(self, md: Markdown) -> None:
        filling = _Filling(md)
        md.preprocessors.register(_Scanning(self, filling), "workings", 100)
        md.postprocessors.register(filling, "workings", -100)

    def worked(self, text: str) -> Worked | None:
        outermost, self._outermost = self._outermost, False
        if outermost or not self._path:
            return None
        page = scan(self._path.with_suffix(".md"), self._pipeline.root, text)
        if not page.formulas:
            return None
        page.path = self._path
        page.pieces = [piece for piece in page.pieces if not isinstance(piece, Block | Figure)]  # only pages run code
        self._found.append(self._pipeline.formulas_alone(page))
        return self._found[-1]


class _Filling(Postprocessor):
    worked: Worked | None = None

    def run(self, text: str) -> str:
        return render.filled(text, self.worked, "") if self.worked else text


class _Scanning(Preprocessor):
    def __init__(self, inserted: Inserted, filling: _Filling) -> None:
        self._inserted, self._filling = inserted, filling

    def run(self, lines: list[str]) -> list[str]:
        worked = self._filling.worked = self._inserted.worked("\n".join(lines))
        return render.markdown_of(worked.page, worked.typeset).split("\n") if worked else lines


def faults_of(inserted: Worked) -> Iterator[Fault]:
    """Its lines are not the page's, so quote the formula."""
    for fault in inserted.faults:
        above = [formula for formula in inserted.page.formulas if formula.line <= fault.line]
        near = f", near ${' '.join(above[-1].tex.split())[:60]}$" if above else ""
        yield Fault(fault.path, 1, f"in a docstring or other inserted text{near}: {fault.message}")


def added_late(path: Path, root: Path, ours: str, now: str) -> Iterator[Fault]:
    """A plugin that rewrites a page's Markdown does so after the scan, and would publish raw TeX and unrun code."""
    if now in ours:
        return
    before, after = (scan(path.with_suffix(".md"), root, text) for text in (ours, now))
    advice = "write it in the page, or include it with --8<--"
    for tex in {formula.tex for formula in after.formulas} - {formula.tex for formula in before.formulas}:
        yield Fault(path, 1, f"another plugin adds ${tex[:60]}$, which is then not checked: {advice}")
    for code in {block.code for block in after.all(Block)} - {block.code for block in before.all(Block)}:
        start = " ".join(code.split())[:60]
        yield Fault(path, 1, f"another plugin adds or changes the code `{start}`, which is then not run: {advice}")

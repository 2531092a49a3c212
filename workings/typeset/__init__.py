"""Typesets formulas with MathJax, at build time."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, cast

from workings.cache import Cache, digest, version_of
from workings.node import NODE, node_modules
from workings.page import Fault, Formula, Page
from workings.typeset import tex
from workings.typeset.numbering import Numbering
from workings.workers import CORES, WorkerLost, Workers

HERE = Path(__file__).parent
STACK_ABOVE_EM = 19  # wider than this, a derivation gets a second layout for phones
PHONE_EM = 23  # the widest display that a 360 px screen shows whole at a readable size
MAX_SIZE_EM = 500
PATIENCE_S = 60

Request = tuple[str, bool]


@dataclass(frozen=True)
class Piece:
    """The contents of one <svg>, and its view box. Sizes are in ems."""

    body: str
    box: str
    width: float
    height: float
    depth: float
    gap: float  # before the next piece


@dataclass(frozen=True)
class Drawing:
    pieces: tuple[Piece, ...]  # a line may break between them; a display or a short formula is one piece
    mathml: str
    text: str

    @property
    def width(self) -> float:
        """Of the widest piece."""
        return max(piece.width for piece in self.pieces)


@dataclass(frozen=True)
class Typeset:
    wide: Drawing
    narrow: Drawing | None = None

    @property
    def least_width(self) -> float:
        return (self.narrow or self.wide).width


class Answer(TypedDict, total=False):
    """What MathJax gives for one formula: an error, or the rest."""

    error: str
    pieces: list[dict[str, object]]
    mathml: str
    text: str


class Typesetter:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._version = version_of([HERE])
        self._known: dict[Request, Drawing | str] = {}
        self._workers: Workers | None = None
        self._starting = threading.Lock()

    def typeset(self, page: Page) -> tuple[dict[Formula, Typeset], list[Fault]]:
        numbering = Numbering(page.formulas)
        objections = {formula: tex.objection(formula) for formula in page.formulas}
        sources = {formula: numbering.resolved(formula) for formula, found in objections.items() if not found}
        faults = [found for found in objections.values() if found] + numbering.faults
        drawn = {}
        for formula, drawing in self._draw({f: tex.reasons_beside(source) for f, source in sources.items()}).items():
            if isinstance(drawing, Drawing):
                drawn[formula] = drawing
            else:
                faults.append((_line_of(drawing, formula), f"TeX error: {drawing}"))
        stacked = {f: tex.reasons_below(sources[f]) for f, drawing in drawn.items() if drawing.width > STACK_ABOVE_EM}
        narrow = self._draw({formula: source for formula, source in stacked.items() if source})
        results = {
            formula: Typeset(wide, other if isinstance(other := narrow.get(formula), Drawing) else None)
            for formula, wide in drawn.items()
        }
        return results, [Fault(page.path, line, message) for line, message in faults]

    def close(self) -> None:
        if self._workers:
            self._workers.close()

    def _draw(self, sources: dict[Formula, str]) -> dict[Formula, Drawing | str]:
        """A drawing of each formula, or MathJax's complaint."""
        requests = {formula: (source, formula.display) for formula, source in sources.items()}
        keys = {request: digest(self._version, request) for request in requests.values() if request not in self._known}
        answers = {request: cast(Answer, self._cache.get(key) or {}) for request, key in keys.items()}
        if missing := [request for request, answer in answers.items() if not answer]:
            try:
                drawn = cast(list[Answer], self._mathjax().ask(missing, PATIENCE_S))
            except WorkerLost as error:
                return {next(f for f in requests if requests[f] in missing): f"MathJax stopped on this page ({error})"}
            answers.update(zip(missing, drawn, strict=True))
            for request in missing:
                if "error" not in answers[request]:
                    self._cache.put(keys[request], answers[request])
        self._known.update({request: _drawing(answer) for request, answer in answers.items()})
        return {formula: self._known[request] for formula, request in requests.items()}

    def _mathjax(self) -> Workers:
        with self._starting:
            if not self._workers:
                self._workers = Workers([NODE, HERE / "mathjax.mjs", node_modules(HERE)], most=max(1, CORES // 2))
            return self._workers


def _drawing(answer: Answer) -> Drawing | str:
    if "error" in answer:
        return answer["error"]
    pieces = tuple(Piece(**piece) for piece in answer["pieces"])  # type: ignore[arg-type]
    if any(max(piece.width, piece.height) > MAX_SIZE_EM for piece in pieces):
        return f"this formula is more than {MAX_SIZE_EM} em wide or high"
    return Drawing(pieces, answer["mathml"], answer["text"])


def _line_of(complaint: str, formula: Formula) -> int:
    """The row that holds the command named at the end of MathJax's complaint."""
    command = complaint.rpartition(" ")[2]
    return formula.line_at(max(formula.tex.find(command), 0) if command.startswith("\\") else 0)

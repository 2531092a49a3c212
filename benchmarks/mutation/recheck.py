"""Checks one mutant: only the claims that it changes, and only up to the first fault."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.mutation.harmless import why_harmless
from benchmarks.mutation.mutants import Edit, edits
from workings.equations.claims import Claim
from workings.equations.pages import check_page
from workings.equations.trials import MOST_WORK, Trials
from workings.page import Formula, Page
from workings.scan import scan

BINDING = (":=", "=:", r"\coloneqq", r"\eqqcolon", r"\triangleq", r"\leftarrow", r"\gets", r"\sim")
REFUTED, UNDECIDED, SYNTAX, SURVIVED = (
    "caught by evaluation",
    "refused as undecidable",
    "caught only as a syntax error",
    "survived",
)


class Mutant(NamedTuple):
    path: Path
    item: int  # its formula's place among the items of the page
    edit: Edit
    text: str


class Fate(NamedTuple):
    mutant: Mutant
    line: int
    outcome: str  # one of the four above, or why the mutant is harmless
    excerpt: str


class _Stop(Exception):
    pass


@dataclass
class _Watched(Trials):
    """Collects the claims of a page. It judges those that are not among the `originals`, if there are any."""

    originals: set[str] | None = None
    claims: list[Claim] = field(default_factory=list)

    def bears_on(self, claim: Claim, name: str) -> bool:
        """The checker finds this out by spoiling the definition, and that fault must not count as a catch."""
        return True

    def fault_in(self, claim: Claim, tied: bool = False, work: int = MOST_WORK) -> str:
        self.claims.append(claim)
        changed = self.originals is not None and _key(claim) not in self.originals
        if changed and (message := super().fault_in(claim, tied, work)):
            raise _Stop(message)
        return ""


def _key(claim: Claim) -> str:
    return claim.kind + claim.problem.key


@cache
def _page(path: Path, root: Path) -> Page:
    return scan(path, root)


def mutants_of(path: Path, root: Path) -> list[Mutant]:
    """Of every formula that holds a checked claim or a definition."""
    page = _page(path, root)
    verdicts = check_page(page, root, trials=_Watched())
    return [
        Mutant(path, at, edit, edit.on(item.tex))
        for at, item in enumerate(page.items)
        if isinstance(item, Formula)
        and verdicts[item].checked + verdicts[item].definitions
        and not verdicts[item].faults
        for edit in edits(item.tex)
    ]


def _binds(formula: Formula) -> bool:
    return any(sign in formula.tex for sign in BINDING)


def _around(page: Page, at: int, formula: Formula) -> Page:
    """The formula in its scope, with the rest of the page only if that can depend on it."""
    before = [
        replace(item, unchecked="", code=()) if isinstance(item, Formula) else item
        for item in page.items[:at]
        if not isinstance(item, Formula) or _binds(item)
    ]
    return replace(page, items=[*before, formula, *(page.items[at + 1 :] if _binds(formula) else [])])


@cache
def _original(path: Path, root: Path, at: int) -> tuple[list[Claim], set[tuple[int, str]]]:
    page, watched = _page(path, root), _Watched()
    formula = page.items[at]
    assert isinstance(formula, Formula)
    verdicts = check_page(_around(page, at, formula), root, trials=watched)
    return watched.claims, {fault for verdict in verdicts.values() for fault in verdict.faults}


def fate_of(mutant: Mutant, root: Path) -> Fate:
    path, at, edit, text = mutant
    page, (claims, old_faults) = _page(path, root), _original(path, root, at)
    formula = page.items[at]
    assert isinstance(formula, Formula)
    tex, watched = formula.tex, _Watched(originals=set(map(_key, claims)))
    try:
        verdicts = check_page(_around(page, at, replace(formula, tex=text)), root, trials=watched)
    except _Stop as stop:
        message = str(stop)
        outcome = (
            SYNTAX if message.startswith("cannot be read") else UNDECIDED if message.startswith("cannot") else REFUTED
        )
    else:
        faults = {fault for verdict in verdicts.values() for fault in verdict.faults}
        outcome = SYNTAX if faults - old_faults else why_harmless(claims, watched.claims) or SURVIVED
    marked = f"{tex[: edit.start][-60:]}«{tex[edit.start : edit.end]} → {edit.text.strip()}»{tex[edit.end :][:50]}"
    return Fate(mutant, formula.line + tex.count("\n", 0, edit.start), outcome, " ".join(marked.split()))

"""Checks one mutant: only the claims that it changes, and only up to the first fault."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.mutation.harmless import why_harmless
from benchmarks.mutation.mutants import Edit, changed_distributions, dropped_hypotheses, edits
from workings.equations.approaches import with_approaches
from workings.equations.core.outcome import Finding, Outcome
from workings.equations.document.claims import Claim
from workings.equations.document.pages import check_page
from workings.equations.document.trials import MOST_WORK, Trials
from workings.page import Formula, Given, Page
from workings.scan import scan

BINDING = (":=", "=:", r"\coloneqq", r"\eqqcolon", r"\triangleq", r"\leftarrow", r"\gets", r"\sim")
REFUTED, UNDECIDED, SYNTAX, SURVIVED = (
    "caught by evaluation",
    "refused as undecidable",
    "caught only as a syntax error",
    "survived",
)
FATES = {Finding.FALSE: REFUTED, Finding.NO_VALUE: REFUTED, Finding.UNDECIDED: UNDECIDED, Finding.IMPOSSIBLE: UNDECIDED}


class Mutant(NamedTuple):
    path: Path
    item: int  # its place among the items of the page
    edit: Edit
    text: str
    part: int = -1  # in a Given line, which of its formulas or words


class Fate(NamedTuple):
    mutant: Mutant
    line: int
    outcome: str  # one of the four above, or why the mutant is harmless
    excerpt: str


class _Stop(BaseException):
    """Not an Exception, which the checker would report as a bug of its own."""


@dataclass
class _Watched(Trials):
    """Collects the claims of a page. It judges those that are not among the `originals`, if there are any."""

    originals: set[str] | None = None
    claims: list[Claim] = field(default_factory=list)

    def bears_on(self, claim: Claim, name: str) -> bool:
        """The checker finds this out by spoiling the definition, and that fault must not count as a catch."""
        return True

    def outcome(self, claim: Claim, work: int = MOST_WORK, timed: bool = True) -> Outcome:
        self.claims += [claim] if timed else []
        changed = timed and self.originals is not None and _key(claim) not in self.originals
        if changed and not (outcome := super().outcome(claim, work)).holds:
            raise _Stop(outcome.finding)
        return Outcome()


def _key(claim: Claim) -> str:
    return claim.kind + claim.problem.key


@cache
def _page(path: Path, root: Path) -> Page:
    page = scan(path, root)
    completed = with_approaches(page)
    return replace(page, pieces=[], items=[completed.get(x, x) if isinstance(x, Formula) else x for x in page.items])


def mutants_of(path: Path, root: Path) -> list[Mutant]:
    """Of every formula that holds a checked claim or a definition, and every Given line that one of those stands on."""
    page, mutants = _page(path, root), []
    verdicts = check_page(page, root, trials=_Watched())
    used = {page.all(Given)[number] for verdict in verdicts.values() for number in verdict.givens}
    for at, item in enumerate(page.items):
        if (
            isinstance(item, Formula)
            and (verdict := verdicts[item]).checked + verdict.definitions
            and not verdict.faults
        ):
            found = edits(item.tex, item.assumed, len(verdict.stories))
            mutants += [Mutant(path, at, edit, edit.on(item.tex)) for edit in found]
        for number, part in enumerate(item.parts if isinstance(item, Given) and item in used else ()):
            text = part if isinstance(part, str) else part.tex
            found = dropped_hypotheses(text, isinstance(part, str)) + changed_distributions(text)
            mutants += [Mutant(path, at, edit, edit.on(text), number) for edit in found]
    return mutants


def _binds(item: Formula | Given) -> bool:
    return isinstance(item, Given) or item.assumed or any(sign in item.tex for sign in BINDING)


def _around(page: Page, at: int, changed: Formula | Given) -> Page:
    """The item in its scope, with the rest of the page only if that can depend on it."""
    before = [
        replace(item, unchecked="", code=()) if isinstance(item, Formula) else item
        for item in page.items[:at]
        if not isinstance(item, Formula) or _binds(item)
    ]
    return replace(page, items=[*before, changed, *(page.items[at + 1 :] if _binds(changed) else [])])


@cache
def _original(path: Path, root: Path, at: int) -> tuple[list[Claim], set[tuple[int, str]]]:
    page, watched = _page(path, root), _Watched()
    item = page.items[at]
    assert isinstance(item, Formula | Given)
    verdicts = check_page(_around(page, at, item), root, trials=watched)
    return watched.claims, {fault for verdict in verdicts.values() for fault in verdict.faults}


def _mutated(item: Formula | Given, mutant: Mutant) -> tuple[Formula | Given, str]:
    """The item with the mutant's text, and the text that it had."""
    if isinstance(item, Formula):
        return replace(item, tex=mutant.text), item.tex
    old = item.parts[mutant.part]
    new = replace(old, tex=mutant.text) if isinstance(old, Formula) and mutant.text else mutant.text
    parts = (*item.parts[: mutant.part], new, *item.parts[mutant.part + 1 :])
    return replace(item, parts=parts), old if isinstance(old, str) else old.tex


def fate_of(mutant: Mutant, root: Path) -> Fate:
    path, at, edit, *_ = mutant
    page, (claims, old_faults) = _page(path, root), _original(path, root, at)
    item = page.items[at]
    assert isinstance(item, Formula | Given)
    (changed, tex), watched = _mutated(item, mutant), _Watched(originals=set(map(_key, claims)))
    try:
        verdicts = check_page(_around(page, at, changed), root, trials=watched)
    except _Stop as stop:
        outcome = FATES.get(stop.args[0], SYNTAX)
    else:
        faults = {fault for verdict in verdicts.values() for fault in verdict.faults}
        outcome = SYNTAX if faults - old_faults else why_harmless(claims, watched.claims, edit.kind) or SURVIVED
    marked = f"{tex[: edit.start][-60:]}«{tex[edit.start : edit.end]} → {edit.text.strip()}»{tex[edit.end :][:50]}"
    return Fate(mutant, item.line + tex.count("\n", 0, edit.start), outcome, " ".join(marked.split()))

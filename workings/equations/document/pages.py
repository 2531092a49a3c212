"""Checks a page in this process: follows its sections and Given lines, and finds the definitions that nothing uses."""

from pathlib import Path

from ...page import Formula, Given, Heading, Page
from ..approaches import with_approaches
from ..core.outcome import Finding, Outcome
from ..core.scope import Scope
from ..ties.project import forget_project
from ..verdict import Verdict
from .formulas import FormulaCheck
from .givens import GivenCheck
from .ledger import Ledger, Tally
from .trials import Trials


def check_page(page: Page, root: Path, seed: int = 0, trials: Trials | None = None) -> dict[Formula, Verdict]:
    """`trials` brings the outcomes of an earlier run, with its own seed, and collects those of this one."""
    forget_project()
    ledger, scope, completed = Ledger(root.resolve(), trials or Trials(seed)), Scope(), with_approaches(page)
    givens = {given: number for number, given in enumerate(page.all(Given))}
    tallies: dict[Formula, Tally] = {}
    outer: list[tuple[int, Scope]] = []  # for each open section, its level and the scope to go back to
    for item in page.items:
        if isinstance(item, Heading) and item.level > 1:
            while outer and outer[-1][0] >= item.level:
                scope = outer.pop()[1]
            outer.append((item.level, scope))
        elif isinstance(item, Given):
            line = GivenCheck(item, givens[item], scope, ledger)
            scope = line.run()
            tallies |= line.tallies
        elif isinstance(item, Formula):
            check = FormulaCheck(completed.get(item, item), scope, ledger)
            check.run()
            scope, tallies[item] = check.scope, check.tally
    for source, origin in enumerate(ledger.sources):
        if source not in ledger.used:
            origin.tally.fault(origin.line, origin.text, Outcome(Finding.UNUSED))
    return {formula: tally.verdict() for formula, tally in tallies.items()}

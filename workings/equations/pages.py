"""Checks a page in this process: follows its sections and Given lines, and finds the definitions that nothing uses."""

from dataclasses import replace
from pathlib import Path

from workings.equations.formulas import FormulaCheck, Ledger, Tally
from workings.equations.givens import as_part_of, assume, share_words
from workings.equations.judging.python import forget_project
from workings.equations.problem import RANDOM_WORDS, Problem
from workings.equations.reading.layout import Clause, clauses_of
from workings.equations.scope import Declared, Scope
from workings.equations.statements import defines
from workings.equations.tree import symbol
from workings.equations.trials import Trials
from workings.equations.verdict import Verdict
from workings.page import Formula, Given, Heading, Page

JOINT_WORDS = {"independent", "uncorrelated"}
UNUSED = (
    "is defined, but no claim depends on its value.\n"
    "Use it in a claim, tie it to code, or mark it with <!-- unchecked: reason -->."
)


def check_page(page: Page, root: Path, seed: int = 0, trials: Trials | None = None) -> dict[Formula, Verdict]:
    """`trials` brings the outcomes of an earlier run, with its own seed, and collects those of this one."""
    forget_project()
    ledger = Ledger(root.resolve(), trials or Trials(seed))
    tallies: dict[Formula, Tally] = {}
    scope = Scope()
    outer: list[tuple[int, Scope]] = []  # for each open section, its level and the scope to go back to
    for item in page.items:
        if isinstance(item, Heading) and item.level > 1:
            while outer and outer[-1][0] >= item.level:
                scope = outer.pop()[1]
            outer.append((item.level, scope))
        elif isinstance(item, Given):
            scope = _given(item, scope, ledger, tallies)
        elif isinstance(item, Formula):
            check = FormulaCheck(item, scope, ledger)
            check.run()
            scope, tallies[item] = check.scope, check.tally
    for source, (tally, line, name) in enumerate(ledger.definitions):
        if source not in ledger.used:
            tally.faults.append((line, f"{name} {UNUSED}"))
    return {formula: tally.verdict() for formula, tally in tallies.items()}


def _words(given: Given) -> dict[Formula, frozenset[str]]:
    formulas = [part for part in given.parts if isinstance(part, Formula)]
    texts = [""]
    for part in given.parts:
        texts = [*texts, ""] if isinstance(part, Formula) else [*texts[:-1], texts[-1] + part]
    shared = [share_words(text, at == 0, at == len(formulas)) for at, text in enumerate(texts)]
    return {formula: shared[at][1] | shared[at + 1][0] for at, formula in enumerate(formulas)}


def _given(given: Given, scope: Scope, ledger: Ledger, tallies: dict[Formula, Tally]) -> Scope:
    said = _words(given)
    entered: dict[FormulaCheck, list[str]] = {}
    for at, (formula, words) in enumerate(said.items()):
        check = FormulaCheck(formula, scope, ledger)
        check.in_passing, tallies[formula] = False, check.tally
        with check.faults_at(0, formula.tex):
            clauses = clauses_of(formula.tex)
            if words & {"rows", "columns"} and at + 1 < len(said) and not clauses[0].relations:
                matrix = clauses_of(list(said)[at + 1].tex)[0].sides[0].text
                check.scope = as_part_of(scope, clauses[0].sides[0].syntax, matrix, "rows" in words)
                clauses = []
            for clause in clauses:
                if defines(clause):
                    check.define(clause.part(0, 1), [])
                else:
                    own = words - {"rows", "columns"} if _is_alike(clause, clauses[-1]) else frozenset()
                    check.scope = assume(check.scope, clause.syntax, own)
        entered[check] = [name for name, entry in check.scope.entries.items() if scope.get(name) is not entry]
        scope = check.scope
        if words & JOINT_WORDS and (len(entered[check]) == 1 or formula.tex.count(r"\sim") > 1):
            scope = _said_of_all(scope, [name for names in entered.values() for name in names], words & JOINT_WORDS)
    for check, names in entered.items():
        with check.faults_at(0, check.formula.tex):
            problem = Problem(scope, [symbol(name) for name in names if isinstance(scope.get(name), Declared)])
            problem.require_declared()
    return scope


def _is_alike(clause: Clause, last: Clause) -> bool:
    """The words after a formula are about its last clause, and those others that have a law or the same set."""
    return clause.sides[-1].text == last.sides[-1].text or any("sim" in each.text for each in clause.relations)


def _said_of_all(scope: Scope, names: list[str], words: frozenset[str]) -> Scope:
    """In `$X \\sim a$, $Y \\sim b$ independent`, the word is said of all the random variables of the line."""
    entries = {name: entry for name in names if isinstance(entry := scope.get(name), Declared)}
    random = {name: entry for name, entry in entries.items() if entry.law or entry.words & RANDOM_WORDS}
    for name, entry in random.items():
        scope = scope.amended(name, replace(entry, words=entry.words | words, group=tuple(random)))
    return scope

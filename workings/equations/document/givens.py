"""Reads a Given line: shares its words among its formulas, enters each, and sees that the whole can hold."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from ...page import Formula, Given
from ..core.names import label, stem_of
from ..core.nodes import Symbol
from ..core.problem import Problem
from ..core.scope import BROWNIAN, Condition, Declaration, Scope
from ..core.syntax import Syntax, factors, joined, letters_in, spell, split
from ..latex.layout import ARROWS, Clause, clauses_of
from ..latex.parser import parse_text
from ..latex.statements import defines
from ..numerics.refusals import Impossible, TooLarge, Unreadable
from ..sampling.conditions import hold
from ..sampling.points import points
from ..sampling.words import words_in
from .claims import Claim
from .definitions import define, read_head
from .formulas import FormulaCheck
from .hypotheses import Words, assume, names_in
from .ledger import Ledger, Tally
from .models import jointly_normal, with_differential, with_motions, with_tables
from .posing import pose
from .sizes import counted, require_every_entry

PARTS = {"rows of": r"({})_{{i,:}}^\top", "columns of": "({})_{{:,i}}"}
JOINT_WORDS = {"independent", "uncorrelated"}
QUIET_WORDS = {"random", "events", "unknown", "integer", *PARTS}
QUIET_SET = re.compile(r"(\\mathbb\{[RCNZ]\}(_\{0\})?|\\\{[^:]*\\\})(\^\{(?!\+).*\})?")
UNDER = re.compile(r"\bunder(?: the)?(?: risk-neutral| real-world)?(?: measure)?\s*$")
INDEPENDENT_OF = re.compile(r"\b(independent (of|from)|uncorrelated with)\s*$")
SEPARATOR = re.compile(r"[,;:]|\.\s|\b(?:and|with|where)\b")


@dataclass
class _Said:
    """A formula, with the text that is said of it."""

    formula: Formula
    text: str = ""
    measure: str | None = None


def _shared(given: Given, tallies: dict[Formula, Tally]) -> list[_Said]:
    """Words go with the formula before them, except those that lead up to the next, as in `$x$, a symmetric $A$`."""
    said: list[_Said] = []
    text, measure = "", None
    for part in given.parts:
        if isinstance(part, str):
            text += part.replace("i.i.d.", "iid")
        elif UNDER.search(text):
            tallies[part], text, measure = Tally(), UNDER.sub("", text), spell(parse_text(part.tex))
            for each in said:
                each.measure = each.measure or measure
        else:
            *before, last = SEPARATOR.split(text)
            leads = before and (re.search("[,;]", text) or not "".join(before).strip())
            leads = not said or (leads and not INDEPENDENT_OF.search(text))
            if said:
                said[-1].text += " " + (",".join(before) if leads else text)
            said.append(_Said(part, (last if said else text) if leads else ""))
            text = ""
    for each in said:
        each.measure = each.measure or measure
    if said:
        said[-1].text += " " + text
    return said


class GivenCheck:
    def __init__(self, given: Given, number: int, scope: Scope, ledger: Ledger) -> None:
        self.given, self.number, self.scope, self.ledger = given, number, scope, ledger
        self.tallies: dict[Formula, Tally] = {}
        self.entered: dict[FormulaCheck, list[str]] = {}
        self.bare: list[Syntax] = []  # names and calls that no word has been said of: the next words reach back to them
        self.tables: list[Syntax] = []

    def run(self) -> Scope:
        outer, said = self.scope, _shared(self.given, self.tallies)
        for at, each in enumerate(said):
            check = FormulaCheck(replace(each.formula, in_table=True), self.scope, self.ledger)
            self.tallies[each.formula], self.entered[check] = check.tally, []
            with check.faults_at(0, each.formula.tex, declaring=each.formula.tex):
                pairing = INDEPENDENT_OF.search(each.text)
                words = words_in(each.text[: pairing.start()] if pairing else each.text)
                self._enter(check, words, said[at + 1].formula if said[at + 1 :] else None)
                if pairing:
                    check.scope = _set_apart(self.scope, check.scope, each, said[at + 1 :])
            self.entered[check] = [
                n for n, entry in check.scope.entries.items() if self.scope.entries.get(n) is not entry
            ]
            self.scope = check.scope
            for name in self.entered[check] if each.measure and each.measure not in ("P", r"\mathbb{P}") else ():
                if (entry := self.scope.declaration(name)) and entry.random:
                    self.scope = self.scope.amended(name, replace(entry, measure=each.measure))
        names = [name for own in self.entered.values() for name in own]
        conditions = tuple(c if c in outer.conditions else replace(c, given=self.number) for c in self.scope.conditions)
        givens = self.scope.givens | {name: self.scope.givens.get(name, frozenset()) | {self.number} for name in names}
        self.scope = replace(self.scope, conditions=conditions, givens=givens)
        self._verify(names)
        return self.scope

    def _enter(self, check: FormulaCheck, words: Words, following: Formula | None) -> None:
        clauses = clauses_of(check.formula.tex)
        if joint := next((clause.joint for clause in clauses if clause.joint in ("or", *ARROWS)), None):
            raise Unreadable(f"the parts of a Given line hold together, and cannot be joined by {joint}")
        if self.given.quiet:
            _require_bare(check.scope, clauses, words)
        if (part := next((word for word in PARTS if word in words), None)) and following and not clauses[0].relations:
            head = parse_text(f"{stem_of(split(clauses[0].sides[0].syntax, ',')[0])}_i")
            body = parse_text(PARTS[part].format(clauses_of(following.tex)[0].sides[0].text))
            check.scope = define(check.scope, read_head(check.scope, head, body))
            return
        before = check.scope
        for clause in clauses:
            own = words if _is_alike(clause, clauses[-1]) else frozenset()
            said = [each for each in check.scope.conditions if each.given is None]
            self._enter_clause(check, clause, own - {"jointly normal"})
            check.scope = _restored(check.scope, said)
            _require_whole_ranges(check.scope, said)
        new = [name for name, entry in check.scope.entries.items() if before.entries.get(name) is not entry]
        random = [
            name
            for name in (*(n for own in self.entered.values() for n in own), *new)
            if (e := check.scope.declaration(name)) and e.random
        ]
        if "jointly normal" in words:
            listed = list(names_in(check.scope, clauses[-1].sides[0].syntax))
            check.scope = jointly_normal(check.scope, listed if len(listed) > 1 else random[-2:])
        elif words & JOINT_WORDS and (len(new) == 1 or check.formula.tex.count(r"\sim") > 1) and len(random) > 1:
            for name in random:  # in `$X ~ a$, $Y ~ b$ independent`, it is said of all the line's random variables
                entry = check.scope.declaration(name)
                assert entry
                joint = replace(entry, words=entry.words | (words & JOINT_WORDS), group=tuple(random))
                check.scope = check.scope.amended(name, joint)

    def _enter_clause(self, check: FormulaCheck, clause: Clause, words: Words) -> None:
        subjects = [] if clause.relations else split(clause.sides[0].syntax, ",")
        bare, self.bare = self.bare, [*self.bare, *subjects] if subjects and not words else []
        if defines(clause):
            check.define(clause.part(0, 1), [])
            check.scope = assume(check.scope, clause.sides[0].syntax, words)
        elif subjects and "distributions" in words and len(factors(subjects[0])) > 1:
            self.tables += [*bare, *subjects]
            check.scope = with_tables(check.scope, self.tables)
        elif subjects and BROWNIAN in words:
            check.scope = with_motions(check.scope, joined([*bare, *subjects]), words)
        elif subjects:
            new = [
                each for each in bare if (name := label(each)) and name not in check.scope and all(map(label, subjects))
            ]
            check.scope = assume(check.scope, joined([*new, *subjects]), words)
        else:
            check.scope = (not words and with_differential(check.scope, clause.syntax)) or assume(
                check.scope, clause.syntax, words
            )

    def _verify(self, names: list[str]) -> None:
        for check, own in self.entered.items():
            check.scope = self.scope
            with check.faults_at(0, check.formula.tex, declaring=check.formula.tex):
                pose(self.scope, [Symbol(name) for name in own if self.scope.declaration(name)]).require_declared()
            self.scope = check.scope
        if self.entered and not any(check.tally.faults for check in self.entered):
            first = next(iter(self.entered))
            first.scope, quote = self.scope, ", ".join(check.formula.tex for check in self.entered)
            symbols = [Symbol(name) for name in names if self.scope.declaration(name)]
            with first.faults_at(0, quote):
                problem = pose(self.scope, symbols, [c for c in self.scope.conditions if c.given == self.number])
                first.report(
                    self.ledger.trials.outcome(Claim("Given", problem, _judge_possible), timed=False),
                    0,
                    quote,
                    " ".join(names),
                )
            self.scope = first.scope


def _set_apart(before: Scope, scope: Scope, subject: _Said, later: list[_Said]) -> Scope:
    """`$X$ independent of $Y$ and $Z$` says nothing of Y and Z together, or of the entries of X."""
    if "uncorrelated with" in subject.text:
        raise Unreadable("write that two variables are uncorrelated, or that their covariance is 0")
    more = takewhile(lambda each: not each.text.strip(" ,.") and len(each.formula.tex.split()) == 1, later[1:])
    letters = {letter for each in (*later[:1], *more) for letter in letters_in(_subject_of(each))}
    apart = tuple(sorted(letter + end for letter in letters for end in ("", "_")))
    new = [name for name in scope.entries if scope.declaration(name) is not before.declaration(name)]
    random = [name for name in new if (entry := scope.declaration(name)) and entry.random]
    for name in random or names_in(scope, _subject_of(subject)) or [""]:
        if not name or scope.definition(name):
            raise Unreadable("only a declared variable can be said to be independent of another")
        entry = scope.declaration(name) or Declaration()
        scope = scope.amended(name, replace(entry, words=entry.words | {"random"}, apart=(*entry.apart, *apart)))
    return scope


def _subject_of(said: _Said) -> Syntax:
    return split(clauses_of(said.formula.tex)[-1].sides[0].syntax, r"\mid")[0]


def _restored(scope: Scope, said: list[Condition]) -> Scope:
    """In one line, as in `n ≥ 2, n ∈ ℕ`, a declaration does not end the conditions before it."""
    ended = [each for each in said if each not in scope.conditions and all(map(scope.declaration, each.names))]
    return replace(scope, conditions=(*ended, *scope.conditions))


def _require_whole_ranges(scope: Scope, said: list[Condition]) -> None:
    """As in `x_i > 0 for i = 1, ..., n`, where the range comes after its condition."""
    for condition in said:
        for index in filter(None, map(scope.declaration, letters_in(condition.syntax).intersection(condition.indices))):
            if span := counted(index.domain):
                require_every_entry(scope, condition.names, span)


def _judge_possible(problem: Problem, seed: int) -> None:
    with suppress(TooLarge):
        if not hold(next(points(problem, seed))):
            raise Impossible("one of its conditions fails")


def _is_alike(clause: Clause, last: Clause) -> bool:
    """The words after a formula are about its last clause, and the others with a distribution or the same set."""
    return clause.sides[-1].text == last.sides[-1].text or any("sim" in each.text for each in clause.relations)


def _require_bare(scope: Scope, clauses: list[Clause], words: Words) -> None:
    """A comment may declare kinds, sizes and ranges of indices. The reader must see every other hypothesis."""
    for clause in clauses:
        kinds, last = [relation.text for relation in clause.relations], spell(clause.sides[-1].syntax)
        domains = [entry.domain for name in letters_in(clause.syntax) if (entry := scope.declaration(name))]
        whole = domains and all(re.match(r"\\mathbb\{[NZ]\}[^^]*$|\\\{.*\\\}$", spell(domain)) for domain in domains)
        ranges = (whole and set(kinds) <= {"<", ">", r"\leq", r"\geq", r"\neq"}) or (
            kinds == ["="] and r",\dots" in last
        )
        is_kind = kinds in ([r"\in"], [r"\to"]) and QUIET_SET.fullmatch(last) and "setminus" not in last
        if not words <= QUIET_WORDS or (kinds and not (is_kind or ranges)):
            what = f'"{min(words - QUIET_WORDS)}"' if words - QUIET_WORDS else clause.text
            raise Unreadable(f"{what} is a hypothesis, which the reader must see: move it to a Given line")

"""Reads a Given line: shares its words among its formulas, enters each, and sees that the whole can hold."""

import re
from contextlib import suppress
from dataclasses import replace

from ...page import Formula, Given
from ..core.names import label, members_of, stem_of
from ..core.nodes import Symbol
from ..core.parts import factors, joined, spell, split
from ..core.problem import Problem
from ..core.scope import BROWNIAN, Declaration, Scope
from ..core.syntax import Syntax
from ..latex.layout import IMPLICATIONS, Clause, clauses_of
from ..latex.parser import parse_text
from ..latex.statements import defines
from ..latex.tokens import letters_of
from ..numerics.refusals import Impossible, TooLarge, Unreadable
from ..sampling.conditions import hold
from ..sampling.points import points
from ..sampling.words import words_in
from .amendments import picks_pairs, quantified, random_among, restored, said_together, set_apart, with_ranges
from .claims import Claim
from .definitions import define, read_head
from .formulas import FormulaCheck
from .hypotheses import Words, assume, names_in
from .ledger import Ledger, Tally
from .models import jointly_normal, with_differential, with_motions, with_tables
from .posing import pose
from .sharing import INDEPENDENT_OF, Said, shared
from .wording import require_bare, require_fitting, require_several, require_whole_sets

PARTS = {"rows of": r"({})_{{i,:}}^\top", "columns of": "({})_{{:,i}}"}
NONE: Words = frozenset()
JOINT_WORDS = {"independent", "uncorrelated"}
FOR = re.compile(r"\bfor( all| each| every| any)?\s*$")
OBJECT = re.compile(r"\b(of|from|for( all| each| every| any)?)\s*$")


class GivenCheck:
    def __init__(self, given: Given, number: int, scope: Scope, ledger: Ledger) -> None:
        self.given, self.number, self.scope, self.ledger = given, number, scope, ledger
        self.tallies = {part: Tally() for part in given.parts if isinstance(part, Formula)}
        self.entered: dict[FormulaCheck, list[str]] = {}
        self.bare: list[Syntax] = []  # names and calls that no word has been said of: the next words reach back to them
        self.tables: list[Syntax] = []
        self.lists: dict[str, str] = {}  # those declared as x_i, each with its index

    @property
    def names(self) -> list[str]:
        return [name for own in self.entered.values() for name in own]

    def run(self) -> Scope:
        outer, said = self.scope, shared(self.given)
        for at, each in enumerate(said):
            check = FormulaCheck(replace(each.formula, in_table=True), self.scope, self.ledger)
            self.tallies[each.formula] = check.tally
            with check.faults_at(0, each.formula.tex, declaring=each.formula.tex):
                self._enter(check, each, said[at + 1 :])
                _put_under(check, self._new_in(check), each.measure)
            self.entered[check], self.scope = self._new_in(check), check.scope
            self.bare = [] if OBJECT.search(each.lead) else self.bare
        conditions = tuple(c if c in outer.conditions else replace(c, given=self.number) for c in self.scope.conditions)
        givens = {name: self.scope.givens.get(name, frozenset()) | {self.number} for name in self.names}
        self.scope = replace(self.scope, conditions=conditions, givens=self.scope.givens | givens)
        if any(tally.faults for tally in self.tallies.values()):  # the rest of the line may have leant on that part
            self.scope = replace(self.scope, refused=self.scope.refused | {name.rstrip("_^") for name in self.names})
        self._verify(self.names)
        return self.scope

    def _new_in(self, check: FormulaCheck) -> list[str]:
        return [name for name, entry in check.scope.entries.items() if self.scope.entries.get(name) is not entry]

    def _enter(self, check: FormulaCheck, said: Said, later: list[Said]) -> None:
        pairing, clauses = INDEPENDENT_OF.search(said.text), clauses_of(check.formula.tex)
        words = words_in(said.text[: pairing.start()] if pairing else said.text)
        if joint := next((clause.joint for clause in clauses if clause.joint in ("or", *IMPLICATIONS)), None):
            raise Unreadable(f"the parts of a Given line hold together, and cannot be joined by {joint}")
        if self.given.quiet:
            require_bare(check.scope, clauses, words)
        if (part := next((word for word in PARTS if word in words), None)) and later and not clauses[0].relations:
            if others := words - {part}:
                raise Unreadable(f'say "{min(others)}" of the matrix, and not of its parts')
            name = f"{stem_of(split(clauses[0].sides[0].syntax, ',')[0])}_"
            scope = check.scope.without(*dict(members_of(name, check.scope.entries)))
            body = parse_text(PARTS[part].format(spell(later[0].subject)))
            check.scope = define(scope, read_head(scope, parse_text(f"{name}i"), body))
            return
        for clause in clauses:
            before, earlier = check.scope, [*self.names, *self._new_in(check)]
            self._enter_clause(check, clause, words - {"jointly normal"} if _is_alike(clause, clauses[-1]) else NONE)
            check.scope = restored(before, check.scope, earlier)
            own = [condition for condition in before.conditions if condition.given is None]
            if clause.joint == "for" or FOR.search(said.lead) or picks_pairs(clause, own):
                check.scope = quantified(check.scope, clause, own)
            indexed = re.findall(r"([^,]+_)\{([ij])\}", spell(clause.sides[0].syntax))
            self.lists |= {name: index for name, index in indexed if name in self._new_in(check)}
            require_whole_sets(check.scope, clause, earlier)
            check.scope = with_ranges(check.scope, self.lists)
        new = self._new_in(check)
        random, joint_words = random_among(check.scope, [*self.names, *new]), words & JOINT_WORDS
        if "jointly normal" in words:
            listed = list(names_in(check.scope, said.subject))
            check.scope = jointly_normal(check.scope, listed if len(listed) > 1 else random[-2:], bool(joint_words))
        elif joint_words and random[1:] and _reaches_back(check, new, joint_words):
            check.scope = said_together(check.scope, random, joint_words)
        elif words and self.names:
            require_several(check.scope, said, new)
        if pairing:
            check.scope = set_apart(check.scope, new, said, later)
        require_fitting(check.scope, said, new)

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
            new = [each for each in bare if label(each) and all(map(label, subjects))]
            check.scope = assume(check.scope, joined([*new, *subjects]), words)
        else:
            process = not words and with_differential(check.scope, clause.syntax)
            check.scope = process or assume(check.scope, clause.syntax, words)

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
                outcome = self.ledger.trials.outcome(Claim("Given", problem, _judge_possible), timed=False)
                if not outcome.holds:
                    first.report(outcome, 0, quote, " ".join(names))
            self.scope = first.scope


def _reaches_back(check: FormulaCheck, new: list[str], words: Words) -> bool:
    """Whether `independent` or `uncorrelated` is said of the whole line, and not only of this formula's names."""
    own = random_among(check.scope, new)
    of_a_list = "uncorrelated" in words and any(name.endswith("_") for name in own)
    return (len(own) == 1 and not of_a_list) or check.formula.tex.count(r"\sim") > 1


def _put_under(check: FormulaCheck, new: list[str], measure: str | None) -> None:
    """The new variables are declared under the measure, and any others that the formula reads must have been."""
    if measure in (None, "P", r"\mathbb{P}"):
        return
    for name in random_among(check.scope, [*new, *sorted(letters_of(check.formula.tex))]):
        entry = check.scope.declaration(name) or Declaration()
        if name not in new and entry.measure != measure:
            raise Unreadable(f"{name} is not declared under {measure}")
        check.scope = check.scope.amended(name, replace(entry, measure=measure))


def _judge_possible(problem: Problem, seed: int) -> None:
    with suppress(TooLarge):
        if not hold(next(points(problem, seed))):
            raise Impossible("one of its conditions fails")


def _is_alike(clause: Clause, last: Clause) -> bool:
    """The words after a formula are about its last clause, and the others with a distribution or the same set."""
    kinds = "".join(each.text for each in clause.relations)
    return clause is last or "sim" in kinds or (kinds in ("", r"\in") and clause.sides[-1].text == last.sides[-1].text)

"""Checks one formula in the scope where it stands, and carries its definitions into that scope."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...page import Formula
from ..core.names import label
from ..core.outcome import Finding, Outcome, outcome_of
from ..core.parts import spell
from ..core.readings import other_way, reading
from ..core.scope import Scope
from ..core.syntax import Bracket
from ..latex.layout import ASIDE, IMPLICATIONS, IN_WORDS, Clause
from ..latex.reasons import is_bound
from ..latex.statements import DEFINING, Statement, defines, imposes, statements_of
from ..latex.tokens import tokenise
from ..numerics.refusals import Refusal, Unreadable
from ..probability.named import is_distribution
from . import tying
from .claims import Claim, link_claims, stays_in_line, step_claims
from .definitions import Head, define, read_head
from .faults import MAY_RELATE, Reporter
from .hypotheses import assume
from .ledger import Ledger, Origin
from .models import is_model, with_differential
from .trials import evaluation
from .units import without_units

Posed = Callable[[Scope], list[Claim]]
CONTEXTS = {r"\int", r"\sum", r"\prod", *IMPLICATIONS}  # a reason may lean on their range, or on the line before
OUT_OF_CONTEXT = "an inequality in a reason is checked alone; add its range, as in $x^2 \\leq x$ for $0 < x < 1$"
ENDS_CONDITIONS = "a new set for a symbol ends the earlier conditions on it; repeat them, or write its bounds with ≤"


class FormulaCheck(Reporter):
    def __init__(self, formula: Formula, scope: Scope, ledger: Ledger) -> None:
        super().__init__(formula, scope, ledger)
        self.heads: dict[int, tuple[Head, list[Clause]]] = {}  # by source, each with its conditions
        self.stories: list[str] = []  # the code comments that wait for a claim

    def run(self) -> None:
        if MAY_RELATE.search(tex := self.formula.tex):
            with self.faults_at(0, tex):
                defined = list(filter(self.scope.definition, self.scope.entries))
                statements = statements_of(tex, self.formula.assumed, defined)
                defining = any(defines(clause) for statement in statements for clause in statement.clauses)
                self.stories = [] if defining else list(self.formula.code)
                for statement in statements:
                    self._statement(statement)
        if self.formula.unchecked is not None:
            self.tally.counts["unchecked"] = max(self.tally.counts["unchecked"], 1)
        if self.stories or (self.formula.code and not self.tally.stories and not self.tally.faults):
            self._ties()

    def _statement(self, statement: Statement) -> None:
        for at, line in enumerate(statement.lines):
            if at:
                quote = f"{_text(statement.lines[at - 1])} {line[0].joint} {_text(line)}"
                self._claim(statement, line[0].start, quote, partial(step_claims, statement.lines, at))
            for clause in line:
                self._clause(statement, clause, at)
        for condition in filter(self._is_closed, statement.conditions_at(len(self.formula.tex))):
            self._clause(Statement([[condition]]), condition, 0)

    def _is_closed(self, condition: Clause) -> bool:
        """A condition with no free symbol, as in `where 2^3 = 8`, narrows nothing, and so is a claim."""
        with suppress(Refusal):
            conditions = assume(self.scope, condition.syntax).conditions
            return any(not each.names for each in conditions if each not in self.scope.conditions)
        return False

    def _clause(self, statement: Statement, clause: Clause, line: int) -> None:
        solving, value = len(statement.lines) > 1, self.tally.value
        for at, relation in enumerate(clause.relations):
            link = clause.part(at, at + 1)
            imposed = imposes(link) or clause.joint == "subject to"
            claim = partial(self._claim, statement, relation.start, link.text)
            if relation.text in DEFINING:
                with self.faults_at(relation.start, link.text, declaring=link.sides[relation.text == "=:"].text):
                    self.define(link, statement.conditions_at(relation.start))
            elif self.stories and not at and not solving and clause.joint != ASIDE:
                claim(partial(self._story, self.stories.pop(0), link, statement.approach))
            elif imposed or (not statement.approach and is_model(self.scope, link, self.in_passing)):
                self._assumption(link)
            elif solving and stays_in_line(link) and (line or not imposes(clause)):
                continue
            elif not solving and any(other.joint == "or" for other in statement.clauses):
                claim(_refuse_alternatives)
            else:
                claim(partial(self._link, statement, link))
            if clause.joint == ASIDE or (at and relation.text == clause.relations[at - 1].text == r"\approx"):
                self.tally.value = value
            value = self.tally.value

    def _link(self, statement: Statement, link: Clause, scope: Scope) -> list[Claim]:
        left, right = link.sides
        names_it = left.text in ("i", "I") and not scope.definition(left.text)
        if self.in_passing and (names_it or (link.relations[0].text == r"\to" and not statement.approach)):
            return []
        if link.whole and defines(link.whole):  # the rest of the chain is about the definition
            named = {side.text for side in link.whole.sides}
            self.ledger.used.update(at for at in list(self.heads)[-2:] if self.ledger.sources[at].text in named)
        claims = link_claims(scope, without_units(scope, link), statement.approach)
        if link.relations[0].text == "=" and spell(left.syntax) == spell(right.syntax) and claims[0].problem.sources:
            raise Unreadable("its two sides are the same, so it checks nothing")
        return claims

    def _story(self, comment: str, link: Clause, approach: Clause | None, scope: Scope) -> list[Claim]:
        """If the page also says what the left side is, the claim must hold for that too."""
        if approach:
            raise Unreadable("a story is compared at given sizes, and not in a limit")
        link = without_units(scope, link)
        claim, story = tying.story_claim(comment, link, scope, self.ledger.root, self.ledger.trials.seed)
        self.tally.stories.append(story)
        with suppress(Refusal):
            usual = link_claims(scope, link, None)
            problem, left = usual[0].problem, usual[0].problem.trees[0]
            known = any(name in problem.bindings or problem.is_random(name) for name in problem.names_in(left))
            is_number = not (left.symbols or link.sides[0].syntax.all(Bracket))
            if (known or is_number) and not (problem.missing or problem.generic):
                return [*usual, claim]
        return [claim]

    def _claim(self, statement: Statement, offset: int, quote: str, posed: Posed) -> None:
        if self.formula.unchecked is not None:
            self.tally.counts["unchecked"] += 1
            return
        conditions = statement.conditions_at(offset)
        with self.faults_at(offset, quote):
            with reading() as doubts:
                claims = posed(self._under(conditions))
            if not claims or (self.in_passing and not statement.approach and not all(c.problem.closed for c in claims)):
                self.tally.counts["in_passing"] += 1
                return
            for claim in claims:
                unused = [(at, name) for at, name in claim.problem.sources.items() if at not in self.ledger.used]
                self.ledger.used.update(at for at, name in unused if self.ledger.trials.bears_on(claim, name))
                if not (outcome := self._judged(claim)).holds:
                    if outcome.finding in (Finding.FALSE, Finding.NO_VALUE):
                        for advice in doubts:
                            if self._holds_otherwise(conditions, posed, advice):
                                raise Unreadable(advice)
                        if claim.problem.sampled and (context := _unread_context(self.formula, statement, offset)):
                            raise Unreadable(f"{context}\nAs it stands, {outcome.detail}")
                    self.report(outcome, offset, quote)
                    return
            self.tally.counts["checked"] += 1
            self.tally.value = outcome.value if len(claims) == 1 or claim.tied else None

    def _holds_otherwise(self, conditions: list[Clause], posed: Posed, advice: str) -> bool:
        with suppress(Refusal), evaluation(), reading(otherwise=advice):
            return all(self.ledger.trials.outcome(claim).holds for claim in posed(self._under(conditions)))
        return False

    def _judged(self, claim: Claim) -> Outcome:
        outcome = self.ledger.trials.outcome(claim)
        self.tally.givens |= claim.problem.givens
        self.tally.points += [outcome.points] if outcome.holds else []
        return outcome

    def _under(self, conditions: list[Clause]) -> Scope:
        scope, valued = self.scope, [each.sides[0].text for each in conditions if each.syntax.relations == ("=",)]
        if len(set(valued)) < len(valued):
            raise Unreadable("a symbol is given two values at once; list them, as in x = 1, 2")
        for condition in conditions:
            if not condition.relations and any(token.kind == "TEXT" for token in condition.tokens):
                raise Unreadable("a condition in words is not read here; put it in a Given line")
            before, scope = scope, assume(scope, condition.syntax)
            ended = [each for each in before.conditions if each not in scope.conditions]
            if ended and other_way(ENDS_CONDITIONS):
                scope = replace(scope, conditions=(*ended, *scope.conditions))
        return scope

    def _assumption(self, link: Clause) -> None:
        """In a display, a distribution or a differential also declares what it speaks of."""
        self.tally.counts["in_passing" if self.in_passing else "assumptions"] += self.formula.unchecked is None
        with suppress(Refusal):
            left, right = (side.syntax for side in link.sides)
            if self.formula.display and link.relations[0].text.endswith(r"\sim") and is_distribution(right):
                self.scope = self.scope if self.scope.definition(label(left)) else assume(self.scope, link.syntax)
            elif self.formula.assumed:
                self.scope = with_differential(self.scope, link.syntax) or self.scope

    def define(self, link: Clause, conditions: list[Clause]) -> None:
        kind, variants, unchecked = link.relations[0].text, link.variants(), self.formula.unchecked is not None
        if len(variants) > 1 and variants[0].sides[0].tokens == variants[1].sides[0].tokens:
            raise Unreadable("a definition with ± needs ± in its name too, as in r_\\pm")
        for variant in () if kind == r"\leftarrow" and self.in_passing else variants:
            (name, body), source = variant.sides[:: -1 if kind == "=:" else 1], len(self.ledger.sources)
            if kind == r"\leftarrow":
                head = Head(label(name.syntax) or name.text, name.syntax, body.syntax, is_update=True)
            else:
                head = read_head(self.scope, name.syntax, body.syntax)
                self.scope = define(self.scope, head, source, [each.syntax for each in conditions])
            line = self.formula.line_at(link.relations[0].start)
            self.ledger.sources.append(Origin(self.tally, line, name.text, head.name, unchecked))
            self.heads[source] = head, conditions
            self.tally.counts["unchecked" if unchecked else "definitions"] += 1
            self.ledger.used.update([source] * unchecked)

    def _ties(self) -> None:
        pairs: list[tuple[tying.Comment, int]] = []
        try:
            pairs = tying.pair_up(self.stories or self.formula.code, {at: head for at, (head, _) in self.heads.items()})
        except Refusal as error:
            quote = "code: " + "; ".join(self.formula.code)
            self.tally.fault(self.formula.line, quote, outcome_of(error), advise=False)
        tied = set()
        for comment, source in pairs:
            (head, conditions), origin = self.heads[source], self.ledger.sources[source]
            self.ledger.used.add(source)
            try:
                with evaluation():
                    claim = tying.tie_claim(comment, head, self._under(conditions), self.ledger.root)
                self.ledger.used.update(claim.problem.sources)
                outcome = self._judged(claim)
            except Exception as error:
                outcome = outcome_of(error)
            if outcome.holds:
                tied.add(source)
            elif self.letters().isdisjoint(self.scope.refused):
                self.ledger.blamed.add(outcome.cause)
                self.tally.fault(origin.line, f"the tie of {origin.text} to {comment.dotted}", outcome, advise=False)
        self.tally.counts["tied"] = min(len(tied), self.tally.counts["definitions"])


def _unread_context(formula: Formula, statement: Statement, offset: int) -> str | None:
    """Why a claim that fails as it stands may yet be true as it is meant."""
    if statement.is_hedged_at(offset):
        return IN_WORDS
    first, has_context = statement.clauses[0], not CONTEXTS.isdisjoint(token.text for token in tokenise(formula.tex))
    return OUT_OF_CONTEXT if first.joint == ASIDE and is_bound(first.relations) and has_context else None


def _text(line: list[Clause]) -> str:
    return ", ".join(clause.text for clause in line)


def _refuse_alternatives(_: Scope) -> list[Claim]:
    raise Unreadable('"or" belongs in a line after ⇒ or ⇔')

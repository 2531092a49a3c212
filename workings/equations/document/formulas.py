"""Checks one formula in the scope where it stands, and carries its definitions into that scope."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from ...page import Formula
from ..core.names import label, stem_of
from ..core.outcome import Finding, Outcome, outcome_of
from ..core.parts import factors, inside, letters_in, spell, split
from ..core.registry import ENTRIES
from ..core.scope import Scope
from ..core.syntax import Bracket, Term
from ..latex.layout import ASIDE, IMPLICATIONS, Clause
from ..latex.statements import DEFINING, Statement, defines, imposes, statements_of
from ..latex.tokens import is_relation, tokenise
from ..latex.vocabulary import GREEK, SPELLINGS
from ..notation.reader import FormulaReader
from ..numerics.refusals import Refusal, Unreadable
from ..probability.named import is_distribution
from . import tying
from .claims import Claim, link_claims, stays_in_line, step_claims
from .definitions import Head, define, read_head
from .hypotheses import assume, names_in
from .ledger import Ledger, Origin, Tally
from .models import with_differential
from .posing import pose
from .trials import evaluation
from .units import without_units

RELATING = [word for word, (kind, text) in SPELLINGS.items() if kind == "RELATION" or text in IMPLICATIONS]
MAY_RELATE = re.compile(
    "|".join(re.escape(word) + "(?![a-z])" * (word[0] == "\\") for word in [*RELATING, r"\xrightarrow"])
)


def letters_of(tex: str) -> set[str]:
    with suppress(Refusal):
        return {token.text for token in tokenise(tex) if token.kind in ("NAME", "TEXT")}
    return set()


class FormulaCheck:
    def __init__(self, formula: Formula, scope: Scope, ledger: Ledger) -> None:
        self.formula, self.scope, self.ledger, self.tally = formula, scope, ledger, Tally()
        self.in_passing = not formula.display and not formula.in_table and not formula.code
        self.heads: dict[int, tuple[Head, list[Clause]]] = {}  # by source, each with its conditions
        self.stories: list[str] = []  # the code comments that wait for a claim

    def run(self) -> None:
        if MAY_RELATE.search(tex := self.formula.tex):
            with self.faults_at(0, tex):
                statements = statements_of(
                    tex, self.formula.assumed, list(filter(self.scope.definition, self.scope.entries))
                )
                defining = any(defines(clause) for statement in statements for clause in statement.clauses)
                self.stories = [] if defining else list(self.formula.code)
                for statement in statements:
                    self._statement(statement)
        if self.formula.unchecked is not None:
            self.tally.counts["unchecked"] = max(self.tally.counts["unchecked"], 1)
        if self.stories or (self.formula.code and not self.tally.stories and not self.tally.faults):
            self._ties()

    @contextmanager
    def faults_at(self, offset: int, quote: str, declaring: str = "") -> Iterator[None]:
        """Reports what is raised inside. If it was `declaring` some names, nothing more is then said of those."""
        try:
            with evaluation():
                yield
        except Exception as error:
            if isinstance(error, Refusal) and self._is_only_a_condition():
                self.tally.counts["in_passing"] += 1
            elif self.formula.unchecked is None:
                at = getattr(error, "offset", None)
                self.report(outcome_of(error), offset if at is None else at, quote, declaring)

    def report(self, outcome: Outcome, offset: int, quote: str, declaring: str = "") -> None:
        """One cause makes one fault: what follows from a definition or a Given line already refused is passed over."""
        if outcome.holds:
            return
        ledger, letters = self.ledger, self._reach(letters_of(self.formula.tex))
        ledger.used.update(
            at for at, origin in enumerate(ledger.sources) if not letters.isdisjoint(letters_of(origin.text))
        )
        follows = not letters.isdisjoint(self.scope.refused)
        if declaring:
            names = letters_of(MAY_RELATE.split(declaring)[0].partition("(")[0]) - ENTRIES.keys() | letters_of(
                declaring[:1]
            )
            self.scope = replace(self.scope, refused=self.scope.refused | names)
        if outcome.source is not None and outcome.finding in (Finding.UNREADABLE, Finding.NO_VALUE):
            cause, origin = (outcome.source, outcome.detail.partition("\n")[0]), ledger.sources[outcome.source]
            follows |= cause in ledger.blamed
            ledger.blamed.add(cause)
            if outcome.finding is Finding.UNREADABLE and not origin.unchecked and not follows:
                origin.tally.fault(origin.line, origin.text, outcome)
                return
        if not follows:
            self.tally.fault(self.formula.line_at(offset), quote, outcome)

    def _reach(self, letters: set[str]) -> set[str]:
        """The letters, with those in their definitions and declarations, and so on."""
        more = set(letters)
        for name, entry in self.scope.entries.items():
            if not letters.isdisjoint(letters_of(name.rstrip("_^"))):
                more.update(
                    *map(letters_in, [getattr(entry, part, None) for part in ("body", "domain", "distribution")])
                )
        return letters if more == letters else self._reach(more)

    def _is_only_a_condition(self) -> bool:
        """Whether an inline formula that cannot be read plainly has a free symbol, or is only a part of a sentence."""
        if not self.in_passing or ":=" in self.formula.tex or r"\text{as }" in self.formula.tex:
            return False
        with suppress(Refusal):
            tokens = tokenise(self.formula.tex)
            if not any(map(is_relation, tokens)) or is_relation(tokens[0]) or is_relation(tokens[-1]):
                return not any(map(is_relation, tokens)) or is_relation(tokens[0])
            texts = [token.text for token in tokens]
            bound = {
                texts[at + 2]
                for at in range(len(texts) - 3)
                if texts[at : at + 2] == ["_", "{"] and texts[at + 3] in ("=", r"\to")
            }
            bound |= {"d", texts[texts.index("d") + 1]} if "d" in texts[:-1] and r"\int" in texts else set()
            letters = {token.text for token in tokens if token.kind == "NAME"} - {
                "T",
                r"\top",
                "P",
                "e",
                "i",
                r"\pi",
                *bound,
            }
            defined = {
                letter
                for name in self.scope.entries
                if self.scope.definition(name)
                for letter in letters_of(name.rstrip("_^"))
            }
            return any(name not in ENTRIES or len(name) == 1 or name in GREEK.split() for name in letters - defined)
        return False

    def _statement(self, statement: Statement) -> None:
        for at, line in enumerate(statement.lines):
            if at:
                quote = f"{_text(statement.lines[at - 1])} {line[0].joint} {_text(line)}"
                self._claim(statement, line[0].start, quote, partial(step_claims, statement.lines, at))
            for clause in line:
                self._clause(statement, clause, at)

    def _clause(self, statement: Statement, clause: Clause, line: int) -> None:
        solving, value = len(statement.lines) > 1, self.tally.value
        for at, relation in enumerate(clause.relations):
            link, claim = (
                clause.part(at, at + 1),
                partial(self._claim, statement, relation.start, clause.part(at, at + 1).text),
            )
            if relation.text in DEFINING:
                with self.faults_at(relation.start, link.text, declaring=link.sides[relation.text == "=:"].text):
                    self.define(link, statement.conditions)
            elif self.stories and not at and not solving and clause.joint != ASIDE:
                claim(partial(self._story, self.stories.pop(0), link, statement.approach))
            elif imposes(link) or clause.joint == "subject to" or self._is_model(link, statement):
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

    def _is_model(self, link: Clause, statement: Statement) -> bool:
        """Whether it gives a distribution to symbols that have none yet. Inline, a symbol may get another."""
        if not link.relations[0].text.endswith(r"\sim") or statement.approach:
            return False
        with suppress(Refusal):
            left = split(link.sides[0].syntax, r"\mid")[0]
            left = Term(tuple(factors(left)[1:])) if stem_of(left) in (r"\log", r"\ln") and factors(left)[1:] else left
            left = inside(left, "(") or left
            if names := names_in(self.scope, left):
                declared = self.in_passing and all(map(self.scope.declaration, names))
                problem = pose(self.scope, [FormulaReader(self.scope).read(split(left, ",")[0])])
                defined = not problem.missing and problem.bindings and not problem.generic
                return declared or not (
                    defined or (any(problem.is_random(name) for name in problem.free) and not problem.generic)
                )
            return False
        return link.relations[0].text != r"\sim"

    def _link(self, statement: Statement, link: Clause, scope: Scope) -> list[Claim]:
        left, right = link.sides
        names_it = left.text in ("i", "I") and not scope.definition(left.text)
        if self.in_passing and (names_it or (link.relations[0].text == r"\to" and not statement.approach)):
            return []
        if link.whole and defines(
            link.whole
        ):  # the rest of the chain is about the definition, and in its own variables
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
        claim, story = tying.story_claim(
            comment, link := without_units(scope, link), scope, self.ledger.root, self.ledger.trials.seed
        )
        self.tally.stories.append(story)
        with suppress(Refusal):
            usual = link_claims(scope, link, None)
            problem = usual[0].problem
            known = [
                name
                for name in problem.names_in(problem.trees[0])
                if name in problem.bindings or problem.is_random(name)
            ]
            if (
                (known or (not link.sides[0].syntax.all(Bracket) and not problem.trees[0].symbols))
                and not problem.missing
                and not problem.generic
            ):
                return [*usual, claim]
        return [claim]

    def _claim(self, statement: Statement, offset: int, quote: str, posed: Callable[[Scope], list[Claim]]) -> None:
        if self.formula.unchecked is not None:
            self.tally.counts["unchecked"] += 1
            return
        with self.faults_at(offset, quote):
            claims, used, trials = posed(self._under(statement.conditions)), self.ledger.used, self.ledger.trials
            if not claims or (self.in_passing and not statement.approach and not all(c.problem.closed for c in claims)):
                self.tally.counts["in_passing"] += 1
                return
            for claim in claims:
                used.update(
                    [
                        at
                        for at, name in claim.problem.sources.items()
                        if at not in used and trials.bears_on(claim, name)
                    ]
                )
                if not (outcome := self._judged(claim)).holds:
                    self.report(outcome, offset, quote)
                    return
            self.tally.counts["checked"] += 1
            self.tally.value = outcome.value if len(claims) == 1 or claim.tied else None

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
            scope = assume(scope, condition.syntax)
        return scope

    def _assumption(self, link: Clause) -> None:
        """In a display, a distribution or a differential also declares what it speaks of."""
        self.tally.counts["in_passing" if self.in_passing else "assumptions"] += self.formula.unchecked is None
        with suppress(Refusal):
            if (
                self.formula.display
                and link.relations[0].text.endswith(r"\sim")
                and is_distribution(link.sides[1].syntax)
            ):
                self.scope = (
                    self.scope
                    if self.scope.definition(label(link.sides[0].syntax))
                    else assume(self.scope, link.syntax)
                )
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
            self.tally.fault(
                self.formula.line, "code: " + "; ".join(self.formula.code), outcome_of(error), advise=False
            )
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
            elif self._reach(letters_of(self.formula.tex)).isdisjoint(self.scope.refused):
                self.ledger.blamed.add((outcome.source, outcome.detail.partition("\n")[0]))
                self.tally.fault(origin.line, f"the tie of {origin.text} to {comment.dotted}", outcome, advise=False)
        self.tally.counts["tied"] = min(len(tied), self.tally.counts["definitions"])


def _text(line: list[Clause]) -> str:
    return ", ".join(clause.text for clause in line)


def _refuse_alternatives(_: Scope) -> list[Claim]:
    raise Unreadable('"or" belongs in a line after ⇒ or ⇔')

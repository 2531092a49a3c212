"""Checks one formula in the scope where it stands, and carries its definitions into that scope."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from workings.equations import tying
from workings.equations.claims import Claim, link_claims, stays_in_line, step_claims
from workings.equations.definitions import Head, define, read_head
from workings.equations.errors import Refusal, Unreadable
from workings.equations.givens import assume
from workings.equations.judging.ties import judge_tie
from workings.equations.reading.calls import CONSTANTS, FUNCTIONS
from workings.equations.reading.layout import ARROWS, Clause
from workings.equations.reading.names import label
from workings.equations.reading.syntax import spell
from workings.equations.reading.tokens import tokenise
from workings.equations.reading.vocabulary import SPELLINGS
from workings.equations.scope import Defined, Scope
from workings.equations.statements import DEFINING, Statement, defines, imposes, statements_of
from workings.equations.trials import Trials, evaluation, explain
from workings.equations.verdict import Verdict
from workings.page import Formula

RELATING = [word for word, (kind, text) in SPELLINGS.items() if kind == "RELATION" or text in ARROWS]
MAY_RELATE = re.compile(
    "|".join(re.escape(word) + "(?![a-z])" * (word[0] == "\\") for word in [*RELATING, r"\xrightarrow"])
)
LONGEST_QUOTE = 200


@dataclass
class Tally:
    checked: int = 0
    unchecked: int = 0
    definitions: int = 0
    tied: int = 0
    assumptions: int = 0
    faults: list[tuple[int, str]] = field(default_factory=list)

    def verdict(self) -> Verdict:
        faults = tuple(dict.fromkeys(self.faults))
        return Verdict(self.checked, self.unchecked, self.definitions, self.tied, self.assumptions, faults=faults)


@dataclass
class Ledger:
    """What the formulas of a page share."""

    root: Path
    trials: Trials
    definitions: list[tuple[Tally, int, str]] = field(default_factory=list)  # each with its line and its left side
    used: set[int] = field(default_factory=set)


class FormulaCheck:
    def __init__(self, formula: Formula, scope: Scope, ledger: Ledger) -> None:
        self.formula, self.scope, self.ledger = formula, scope, ledger
        self.tally = Tally()
        self.in_passing = not formula.display and not formula.in_table
        self.heads: list[tuple[Head, int, list[Clause]]] = []

    def run(self) -> None:
        if MAY_RELATE.search(self.formula.tex):
            with self.faults_at(0, self.formula.tex):
                for statement in statements_of(self.formula.tex):
                    self._statement(statement)
        if self.formula.unchecked is not None:
            self.tally.unchecked = max(self.tally.unchecked, 1)
        if self.formula.code:
            self._ties()

    def fault(self, offset: int, quote: str, message: str) -> None:
        quote = " ".join(quote.split())
        quote = quote if len(quote) <= LONGEST_QUOTE else f"{quote[:120]} ... {quote[-70:]}"
        self.tally.faults.append((self.formula.line_at(offset), f"{quote}\n{message}"))

    @contextmanager
    def faults_at(self, offset: int, quote: str) -> Iterator[None]:
        try:
            with evaluation():
                yield
        except Refusal as error:
            if self.formula.unchecked is None and not self._is_only_a_condition():
                self.fault(offset if error.offset is None else error.offset, quote, explain(error))

    def _is_only_a_condition(self) -> bool:
        """Whether an inline formula that cannot be read plainly has a free symbol."""
        if not self.in_passing or ":=" in self.formula.tex:
            return False
        with suppress(Refusal):
            tokens = tokenise(self.formula.tex)
            if not any(token.kind == "RELATION" for token in tokens) or "RELATION" in (tokens[0].kind, tokens[-1].kind):
                return True
            texts = [token.text for token in tokens]
            bound = {
                texts[at + 2]
                for at in range(len(texts) - 3)
                if texts[at : at + 2] == ["_", "{"] and texts[at + 3] in ("=", r"\to")
            }
            bound |= {"d", texts[texts.index("d") + 1]} if "d" in texts[:-1] and r"\int" in texts else set()
            letters = {
                t.text for t in tokens if t.kind == "NAME" and t.text not in FUNCTIONS and t.text not in CONSTANTS
            }
            letters -= {r"\sum", r"\prod", r"\int", r"\lim", "T", r"\top", "P", r"\mathbb{E}", *bound}
            defined = " ".join(name for name, entry in self.scope.entries.items() if isinstance(entry, Defined))
            return any(not re.search(rf"(?<![\\a-z]){re.escape(letter)}(?![a-z])", defined) for letter in letters)
        return False

    def _statement(self, statement: Statement) -> None:
        for at, line in enumerate(statement.lines):
            if at:
                quote = f"{_text(statement.lines[at - 1])} {line[0].joint} {_text(line)}"
                self._claim(statement, line[0].start, quote, partial(step_claims, statement.lines, at))
            for clause in line:
                self._clause(statement, clause, at)

    def _clause(self, statement: Statement, clause: Clause, line: int) -> None:
        solving, alternatives = len(statement.lines) > 1, len(statement.lines[line]) > 1
        for at, relation in enumerate(clause.relations):
            link = clause.part(at, at + 1)
            if relation.text in DEFINING:
                with self.faults_at(relation.start, link.text):
                    self.define(link, statement.conditions)
            elif relation.text.endswith(r"\sim") or imposes(link) or clause.joint == "subject to":
                self._assumption(link)
            elif solving and stays_in_line(link) and (line or not imposes(clause)):
                continue
            elif alternatives and not solving and any(other.joint == "or" for other in statement.clauses):
                self._claim(statement, relation.start, link.text, _refuse_alternatives)
            else:
                self._claim(statement, relation.start, link.text, partial(self._link, statement, clause, at))

    def _link(self, statement: Statement, clause: Clause, at: int, scope: Scope) -> list[Claim]:
        link = clause.part(at, at + 1)
        left, right = link.sides
        if self.in_passing and (
            left.text in ("i", "I") or (link.relations[0].text == r"\to" and not statement.approach)
        ):
            return []
        if defines(clause):  # the rest of the chain is about the definition, and in its own variables
            self.ledger.used.update(source for _, source, _ in self.heads[-2:] if self._stands_in(source, clause))
        if at and clause.relations[at - 1].text == r"\approx" and link.relations[0].text == r"\approx":
            link = replace(link, sides=[clause.sides[at - 1], right])
        claims = link_claims(scope, link, statement.approach)
        if link.relations[0].text == "=" and spell(left.syntax) == spell(right.syntax) and claims[0].problem.sources:
            raise Unreadable("its two sides are the same, so it checks nothing")
        return claims

    def _stands_in(self, source: int, clause: Clause) -> bool:
        return any(self.ledger.definitions[source][2] == side.text for side in clause.sides)

    def _claim(self, statement: Statement, offset: int, quote: str, pose: Callable[[Scope], list[Claim]]) -> None:
        if self.formula.unchecked is not None:
            self.tally.unchecked += 1
            return
        with self.faults_at(offset, quote):
            claims = pose(self._under(statement.conditions))
            if not claims or (self.in_passing and not all(claim.problem.closed for claim in claims)):
                return
            used, trials = self.ledger.used, self.ledger.trials
            for claim in claims:
                used.update(
                    [
                        at
                        for at, name in claim.problem.sources.items()
                        if at not in used and trials.bears_on(claim, name)
                    ]
                )
            if message := next(filter(None, map(trials.fault_in, claims)), ""):
                self.fault(offset, quote, message)
            else:
                self.tally.checked += 1

    def _under(self, conditions: list[Clause]) -> Scope:
        scope = self.scope
        for condition in conditions:
            scope = assume(scope, condition.syntax)
        return scope

    def _assumption(self, link: Clause) -> None:
        if not self.in_passing and self.formula.unchecked is None:
            self.tally.assumptions += 1
        if self.formula.display and link.relations[0].text.endswith(r"\sim"):
            with suppress(Refusal):
                scope = assume(self.scope, link.syntax)
                name = label(link.sides[0].syntax)
                if not isinstance(
                    self.scope.get(name or ""), Defined
                ):  # a law said of a defined variable hides nothing
                    self.scope = scope

    def define(self, link: Clause, conditions: list[Clause]) -> None:
        kind = link.relations[0].text
        variants = link.variants()
        for variant in variants:
            name, body = variant.sides[:: -1 if kind == "=:" else 1]
            if len(variants) > 1 and variants[0].sides[0].tokens == variants[1].sides[0].tokens:
                raise Unreadable("a definition with ± needs ± in its name too, as in r_\\pm")
            source = len(self.ledger.definitions)
            if kind == r"\leftarrow":
                if self.in_passing:
                    return
                head = Head(label(name.syntax) or name.text, name.syntax, body.syntax, is_update=True)
            else:
                head = read_head(self.scope, name.syntax, body.syntax)
                self.scope = define(self.scope, head, source)
            self.ledger.definitions.append((self.tally, self.formula.line_at(link.relations[0].start), name.text))
            self.heads.append((head, source, conditions))
            if self.formula.unchecked is None:
                self.tally.definitions += 1
            else:
                self.tally.unchecked += 1
                self.ledger.used.add(source)

    def _ties(self) -> None:
        pairs = []
        try:
            comments = [tying.read_comment(text) for text in self.formula.code]
            pairs = tying.pair_up(comments, [head for head, _, _ in self.heads])
        except Refusal as error:
            self.fault(0, "code: " + "; ".join(self.formula.code), f"cannot be read: {error}")
        tied = set()
        for comment, head in pairs:
            _, source, conditions = next(each for each in self.heads if each[0] is head)
            self.ledger.used.add(source)
            _, line, name = self.ledger.definitions[source]
            try:
                with evaluation():
                    problem, tie = tying.pose(comment, head, self._under(conditions), self.ledger.root)
                self.ledger.used.update(problem.sources)
                claim = Claim(repr((comment, tie.keywords)), problem, partial(judge_tie, tie=tie))
                message = self.ledger.trials.fault_in(claim, tied=True)
            except Refusal as error:
                message = f"cannot be made: {error}"
            if message:
                self.tally.faults.append(
                    (line, f"the tie of {name} to {comment.dotted}\n{message.partition(chr(10) + 'Rewrite')[0]}")
                )
            else:
                tied.add(source)
        self.tally.tied = min(len(tied), self.tally.definitions)


def _text(line: list[Clause]) -> str:
    return ", ".join(clause.text for clause in line)


def _refuse_alternatives(_: Scope) -> list[Claim]:
    raise Unreadable('"or" belongs in a line after ⇒ or ⇔')

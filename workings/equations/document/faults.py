"""Reports what goes wrong with a formula. One cause makes one fault, at the place of the cause."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...page import Formula
from ..core.outcome import Finding, Outcome, outcome_of
from ..core.parts import letters_in
from ..core.registry import ENTRIES
from ..core.scope import Scope
from ..latex.layout import IMPLICATIONS
from ..latex.tokens import letters_of
from ..latex.vocabulary import SPELLINGS
from ..numerics.refusals import Refusal
from .ledger import Ledger, Tally
from .passing import is_only_a_condition
from .trials import evaluation

RELATING = [word for word, (kind, text) in SPELLINGS.items() if kind == "RELATION" or text in IMPLICATIONS]
MAY_RELATE = re.compile(
    "|".join(re.escape(word) + "(?![a-z])" * (word[0] == "\\") for word in [*RELATING, r"\xrightarrow"])
)


class Reporter:
    def __init__(self, formula: Formula, scope: Scope, ledger: Ledger) -> None:
        self.formula, self.scope, self.ledger, self.tally = formula, scope, ledger, Tally()
        self.in_passing = not formula.display and not formula.in_table and not formula.code

    @contextmanager
    def faults_at(self, offset: int, quote: str, declaring: str = "") -> Iterator[None]:
        """Reports what is raised inside. If it was `declaring` some names, nothing more is then said of those."""
        try:
            with evaluation():
                yield
        except Exception as error:
            if isinstance(error, Refusal) and self.in_passing and is_only_a_condition(self.formula.tex, self.scope):
                self.tally.counts["in_passing"] += 1
            elif self.formula.unchecked is None:
                at = getattr(error, "offset", None)
                self.report(outcome_of(error), offset if at is None else at, quote, declaring)

    def report(self, outcome: Outcome, offset: int, quote: str, declaring: str = "") -> None:
        """What follows from a definition or a Given line already refused is passed over."""
        ledger, letters = self.ledger, self.letters()
        ledger.used.update(at for at, origin in enumerate(ledger.sources) if letters & letters_of(origin.text))
        follows = not letters.isdisjoint(self.scope.refused)
        names = letters_of(MAY_RELATE.split(declaring)[0].partition("(")[0]) - ENTRIES.keys()
        self.scope = replace(self.scope, refused=self.scope.refused | names | letters_of(declaring[:1]))
        if outcome.source is not None and outcome.finding in (Finding.UNREADABLE, Finding.NO_VALUE):
            follows |= outcome.cause in ledger.blamed
            ledger.blamed.add(outcome.cause)
            origin = ledger.sources[outcome.source]
            if outcome.finding is Finding.UNREADABLE and not origin.unchecked and not follows:
                origin.tally.fault(origin.line, origin.text, outcome)
                return
        if not follows:
            self.tally.fault(self.formula.line_at(offset), quote, outcome)

    def letters(self) -> set[str]:
        """The formula's, with those in their definitions and declarations, and so on."""
        found, count = letters_of(self.formula.tex), 0
        while len(found) > count:
            count = len(found)
            for name, entry in self.scope.entries.items():
                if found & letters_of(name.rstrip("_^")):
                    parts = (getattr(entry, part, None) for part in ("body", "domain", "distribution"))
                    found.update(*map(letters_in, parts))
        return found

"""Runs the judge of a claim within the work limit, unless its outcome is already known."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from time import process_time
from typing import NamedTuple

import gmpy2
from gmpy2 import mpq

from ...cache import digest, unchanged
from ..core.nodes import Apply, Call, Literal, Operator, Symbol
from ..core.outcome import Finding, Outcome, outcome_of
from ..notation.arithmetic import DIVIDE, NEGATIVE, PLUS, TIMES
from ..notation.matrices import DOT
from ..numerics.matrix import Array, Numeric, shaped
from ..numerics.meter import BITS, meter, precision
from ..numerics.numbers import INF
from ..numerics.refusals import Refusal, Singular, TooLarge, Unreadable
from ..numerics.shapes import as_matrix
from ..sampling.points import points
from ..ties.project import project_files
from .claims import Claim

MOST_WORK = 4_000_000  # a second or two
SPOILED_WORK = 20_000
ARITHMETIC = (PLUS, NEGATIVE, TIMES, DOT, DIVIDE)


class Record(NamedTuple):
    """An outcome as plain data that does not depend on where the claim stands, with the files that it depends on."""

    finding: str
    detail: str
    definition: str | None
    points: int
    value: float | None
    files: dict[str, str | None]


@contextmanager
def evaluation(work: int = MOST_WORK) -> Iterator[None]:
    """Whatever goes wrong with a formula's values comes out as a Refusal."""
    meter.left, meter.points, meter.branch, meter.landmarks = work, 0, 0, []
    meter.approximate = meter.cancelled = meter.faint = False
    try:
        with precision(BITS):
            yield
    except RecursionError:
        raise Unreadable("it is nested too deeply, or a definition refers to itself without end") from None
    except (OverflowError, gmpy2.OverflowResultError):
        raise TooLarge("a value is too large to compute") from None
    except (ZeroDivisionError, gmpy2.InvalidOperationError):
        raise Singular("it divides by zero, or leaves the domain of a function") from None


def _spoiled(value: Numeric) -> Array:
    """Another value of the same shape, in no simple relation to this one."""
    matrix = as_matrix(value)
    return shaped(*matrix.shape, [x * (x + 15) * mpq(1, 11) + mpq(1, 3 + at) for at, x in enumerate(matrix.entries)])


SPOILED = Operator("a spoiled definition", _spoiled)


@dataclass
class Trials:
    seed: int = 0
    known: dict[str, Record] = field(default_factory=dict)  # from an earlier run
    records: dict[str, Record] = field(default_factory=dict)  # those of this run
    seconds: list[float] = field(default_factory=list)  # the CPU time of each claim that was judged

    def outcome(self, claim: Claim, work: int = MOST_WORK, timed: bool = True) -> Outcome:
        key, sources = digest(self.seed, claim.kind, claim.problem.key), claim.problem.sources
        record = self.records.get(key) or self.known.get(key)
        if record is None or not unchanged(record.files):
            start, found = process_time(), self._judge(claim, work)
            name = None if found.source is None else sources.get(found.source)
            files = project_files() if claim.tied else {}
            record = Record(found.finding.name, found.detail, name, found.points, found.value, files)
            self.seconds += [process_time() - start] if timed else []
        self.records[key] = record
        source = next((at for at, name in sources.items() if name == record.definition), None)
        return Outcome(Finding[record.finding], record.detail, source, record.points, record.value)

    def bears_on(self, claim: Claim, name: str) -> bool:
        """Whether the claim could tell a wrong definition of the name. Bare arithmetic such as `g - g = 0` cannot."""
        problem, parts = claim.problem, [part for tree in claim.problem.trees for part in tree.parts]
        plain = all(
            p.operator in ARITHMETIC if isinstance(p, Apply) else isinstance(p, Literal | Symbol | Call) for p in parts
        )
        if claim.kind != "=" or not plain:
            return len(problem.trees) < 2 or problem.trees[0] != problem.trees[1] or claim.tied
        binding = problem.bindings[name]
        wrong = replace(binding, cases=[replace(case, body=SPOILED(case.body)) for case in binding.cases])
        spoiled = problem.changed(problem.trees, {**problem.bindings, name: wrong})
        return not self.outcome(replace(claim, problem=spoiled, exact=None), SPOILED_WORK, timed=False).holds

    def _judge(self, claim: Claim, work: int) -> Outcome:
        problem, value = claim.problem, None
        try:
            with evaluation(work):
                problem.require_declared()
                claim.judge(problem, self.seed)
                if claim.exact and problem.depends_on(claim.exact) <= problem.bindings.keys():
                    with suppress(Refusal, OverflowError):
                        value = float(next(points(problem, self.seed)).env.real(claim.exact))
        except Exception as error:
            return outcome_of(error)
        return Outcome(points=meter.points, value=value if value is not None and abs(value) < INF else None)

"""Groups the clauses of a formula into statements: a chain or a derivation, with the conditions written after it."""

from dataclasses import dataclass, field
from itertools import takewhile

from ..numerics.refusals import Unreadable
from .layout import ARROWS, ASIDE, Clause, clauses_of

DEFINING = (":=", "=:", r"\leftarrow")


@dataclass
class Statement:
    lines: list[list[Clause]]  # more than one in a derivation, where each later line starts with its arrow
    conditions: list[Clause] = field(default_factory=list)
    approach: Clause | None = None  # "as n tends to infinity"

    @property
    def clauses(self) -> list[Clause]:
        return [clause for line in self.lines for clause in line]


def defines(clause: Clause) -> bool:
    return any(relation.text in DEFINING for relation in clause.relations)


def imposes(clause: Clause) -> bool:
    return any(relation.text.startswith("!") for relation in clause.relations)


def _is_range(clause: Clause) -> bool:
    """Whether it reads like `k = 0, ..., n` or `x \\in A` after a statement."""
    if clause.joint not in (",", r"\quad", "&") or len(clause.relations) != 1:
        return False
    names, values = clause.sides
    simple = sum(token.kind == "NAME" for token in names.tokens) <= 1 + sum(t.text in ",_" for t in names.tokens)
    listed = clause.relations[0].text == "=" and any(token.kind == "DOTS" for token in values.tokens)
    listed = listed and values.tokens[0].kind != "OPEN" and any(token.text == "," for token in values.tokens)
    return simple and not any(t.kind == "OPEN" for t in names.tokens) and (clause.relations[0].text == r"\in" or listed)


def _is_approach(clause: Clause) -> bool:
    return [relation.text for relation in clause.relations] == [r"\to"] and len(clause.sides[0].tokens) == 1


def _states_an_optimum(clause: Clause) -> bool:
    return bool(clause.relations) and any(token.text.endswith(("max", "min", "sup", "inf")) for token in clause.tokens)


def statements_of(tex: str, assumed: bool = False) -> list[Statement]:
    """If the formula is `assumed`, the first relation of each row is imposed, up to any arrow."""
    statements: list[Statement] = []
    row: list[Statement] = []  # those that a condition at the end of this row applies to
    in_conditions = False
    clauses = clauses_of(tex)
    for clause in takewhile(lambda each: each.joint not in (*ARROWS, ASIDE), clauses if assumed else []):
        if clause.relations and clause.joint not in ("for", "where", "as") and not defines(clause):
            sign = clause.relations[0]
            clause.relations[0] = sign if _is_range(clause) else sign._replace(text="!" + sign.text.removeprefix("!"))
    for clause in clauses:
        last = statements[-1] if statements else None
        solving = last is not None and len(last.lines) > 1
        in_conditions = in_conditions and clause.joint in (",", "and", r"\quad", "&")
        if last and clause.joint == "subject to" and _states_an_optimum(last.clauses[0]):
            raise Unreadable("write the constraint under its optimum, as in \\min_{x \\geq 1}", clause.start)
        if clause.joint == ASIDE:
            row = [Statement([[clause]], list(last.conditions) if last else [], last.approach if last else None)]
            statements += row
        elif clause.joint in ARROWS:
            last = _start_derivation(statements) if not solving else last
            assert last
            last.lines.append([clause])
            row = [last]
        elif last and (clause.joint == "as" or (clause.joint == "for" and _is_approach(clause))):
            for statement in row:
                statement.approach = clause
        elif last and defines(clause) and (in_conditions or clause.joint == "where"):
            statements.insert(statements.index(row[0]), Statement([[clause]]))
        elif last and (in_conditions or clause.joint in ("for", "where") or (_is_range(clause) and not solving)):
            in_conditions = True
            for statement in row:
                statement.conditions.append(clause)
        elif last and not defines(clause) and (solving or clause.joint in ("or", "subject to")):
            last.lines[-1].append(clause)
        else:
            statements.append(Statement([[clause]]))
            row = [statements[-1]] if clause.joint == r"\\" or in_conditions else [*row, statements[-1]]
    return statements


def _start_derivation(statements: list[Statement]) -> Statement:
    """Its first line is the row before the arrow, and the imposed equations above that."""
    first: list[Clause] = []
    conditions: list[Clause] = []
    while statements and len(statements[-1].lines) == 1 and not defines(statements[-1].clauses[0]):
        if first and first[0].joint == r"\\" and not imposes(statements[-1].clauses[0]):
            break
        earlier = statements.pop()
        first[:0], conditions[:0] = earlier.clauses, earlier.conditions
    statements.append(Statement([first], conditions))
    return statements[-1]

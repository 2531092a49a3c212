"""Groups the clauses of a formula into statements: a chain or a derivation, with the conditions written after it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest

from ..numerics.refusals import Unreadable
from .layout import ASIDE, IMPLICATIONS, PROVISO, Clause, Side, clauses_of
from .reasons import is_bound

DEFINING = (":=", "=:", r"\leftarrow")
SET_OFF = (r"\quad", "&")


@dataclass
class Statement:
    lines: list[list[Clause]]  # more than one in a derivation, where each later line starts with its arrow
    conditions: list[Clause] = field(default_factory=list)
    approach: Clause | None = None  # "as n tends to infinity"
    provisos: list[Clause] = field(default_factory=list)  # each holds from its row on; one with no relation is words

    @property
    def clauses(self) -> list[Clause]:
        return [clause for line in self.lines for clause in line]

    def conditions_at(self, offset: int) -> list[Clause]:
        return [*self.conditions, *(each for each in self.provisos if each.start <= offset and each.relations)]

    def is_hedged_at(self, offset: int) -> bool:
        return any(each.start <= offset and not each.relations for each in self.provisos)


def defines(clause: Clause) -> bool:
    return any(relation.text in DEFINING for relation in clause.relations)


def imposes(clause: Clause) -> bool:
    return any(relation.text.startswith("!") for relation in clause.relations)


def _is_range(clause: Clause) -> bool:
    """Whether it reads like `k = 0, ..., n` or `x \\in A` after a statement."""
    if clause.joint not in (",", *SET_OFF) or len(clause.relations) != 1:
        return False
    values = clause.sides[1].tokens
    listed = clause.relations[0].text == "=" and any(token.kind == "DOTS" for token in values)
    listed = listed and values[0].kind != "OPEN" and any(token.text == "," for token in values)
    return _is_names(clause.sides[0]) and (clause.relations[0].text == r"\in" or listed)


def _is_names(side: Side) -> bool:
    kinds = [token.kind for token in side.tokens]
    few = 0 < kinds.count("NAME") <= 1 + sum(token.text in ",_" for token in side.tokens)
    return few and kinds[0] in ("NAME", "UNARY") and "OPEN" not in kinds


def _narrows(clause: Clause, last: Statement, defined: Collection[str]) -> bool:
    """Whether a range, or a bound such as `|x| < 1` or `0 < k < n`, is a condition on what is before it."""
    names = [token.text for token in clause.tokens if token.kind == "NAME"]
    if _is_range(clause):
        return clause.relations[0].text == "=" or names[0] not in defined
    orders = clause.relations and all(is_bound([relation]) for relation in clause.relations)
    if clause.joint not in SET_OFF or not orders or not set(names).isdisjoint(defined):
        return False
    earlier = {token.text for each in last.clauses for token in each.tokens}
    sides = [[token.text for token in side.tokens if token.text != "|"] for side in clause.sides]
    alone = [side[0] for side in sides if len(side) == 1 and side[0] in names]
    after_equation = last.clauses[0].relations[:1] and not is_bound(last.clauses[0].relations)
    if names[1:] and not (after_equation and len(set(names)) == len(names)):  # it may be one more inequality of a list
        return False
    return alone == names and not earlier.isdisjoint(names)


def _is_stray(clause: Clause) -> bool:
    """Whether it is an expression that no relation or word joins to what stands before it."""
    kinds = {token.kind for token in clause.tokens}
    is_tag = len(clause.tokens) == 3 and clause.tokens[0].text == "(" and clause.joint in SET_OFF
    return clause.joint in (r"\\", *SET_OFF) and not (clause.relations or is_tag or kinds & {"TEXT", "DOTS"})


def _is_approach(clause: Clause) -> bool:
    return [relation.text for relation in clause.relations] == [r"\to"] and len(clause.sides[0].tokens) == 1


def _states_an_optimum(clause: Clause) -> bool:
    return bool(clause.relations) and any(token.text.endswith(("max", "min", "sup", "inf")) for token in clause.tokens)


def statements_of(tex: str, assumed: bool = False, defined: Collection[str] = ()) -> list[Statement]:
    """If the formula is `assumed`, the first relation of each row is imposed, up to any arrow."""
    statements: list[Statement] = []
    row: list[Statement] = []  # those that a condition at the end of this row applies to
    in_conditions = False
    clauses = clauses_of(tex)
    provisos, clauses = ([each for each in clauses if (each.joint == PROVISO) == kind] for kind in (True, False))
    for clause in takewhile(lambda each: each.joint not in (*IMPLICATIONS, ASIDE), clauses if assumed else []):
        if clause.relations and clause.joint not in ("for", "where", "as") and not defines(clause):
            sign = clause.relations[0]
            clause.relations[0] = sign if _is_range(clause) else sign._replace(text="!" + sign.text.removeprefix("!"))
    for clause, following in zip_longest(clauses, clauses[1:]):
        last = statements[-1] if statements else None
        solving = last is not None and len(last.lines) > 1
        goes_on = clause.joint in SET_OFF and (
            defines(clause) or any(map(_is_names, clause.sides[:-1] or clause.sides))
        )
        has_its_own = following and following.joint == "for"  # as the second claim of a (x > 0), b (x < 0) has
        in_conditions = in_conditions and (clause.joint in (",", "and") or (goes_on and not has_its_own))
        defined = {*defined, *(side.text for side in clause.sides[:1] if defines(clause))}
        if last and last.clauses[-1].relations and _is_stray(clause):
            raise Unreadable("nothing joins this to what stands before it; add a sign, such as \\times", clause.start)
        equates = [relation.text for relation in clause.relations] == ["="] and not _is_names(clause.sides[0])
        if in_conditions and equates and clause.joint == "and":
            raise Unreadable('after "and", this may be a condition or a claim; use a comma, or a new row', clause.start)
        if last and clause.joint == "subject to" and _states_an_optimum(last.clauses[0]):
            raise Unreadable("write the constraint under its optimum, as in \\min_{x \\geq 1}", clause.start)
        if clause.joint == ASIDE:
            own = _statement_at(statements, clause.start)
            row = [Statement([[clause]], list(own.conditions), own.approach, own.provisos)]
            statements += row
        elif clause.joint in IMPLICATIONS:
            last = _start_derivation(statements) if not solving else last
            assert last
            last.lines.append([clause])
            row = [last]
        elif last and (clause.joint == "as" or (clause.joint == "for" and _is_approach(clause))):
            for statement in row:
                statement.approach = clause
        elif last and defines(clause) and (in_conditions or clause.joint == "where"):
            statements.insert(statements.index(row[0]), Statement([[clause]]))
        elif last and (
            in_conditions or clause.joint in ("for", "where") or (not solving and _narrows(clause, last, defined))
        ):
            in_conditions = True
            for statement in row:
                statement.conditions.append(clause)
        elif last and not defines(clause) and (solving or clause.joint in ("or", "subject to")):
            last.lines[-1].append(clause)
        else:
            statements.append(Statement([[clause]], list(last.conditions) if last and clause.joint == "so" else []))
            row = [statements[-1]] if clause.joint == r"\\" or (last and last.conditions) else [*row, statements[-1]]
    for proviso in provisos:
        later = [each for each in statements if proviso.start < each.clauses[0].start < proviso.tokens[0].start]
        for each in (_statement_at(statements, proviso.start), *later):
            each.provisos.append(proviso)
    return statements


def _statement_at(statements: list[Statement], offset: int) -> Statement:
    """The last to start by that place, asides apart."""
    started = [each for each in statements if each.clauses[0].joint != ASIDE and each.clauses[0].start <= offset]
    return started[-1] if started else Statement([])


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

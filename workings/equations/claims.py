"""Turns the clauses of a statement into claims, each a problem with the way to judge it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from gmpy2 import mpq

from workings.equations.errors import Unreadable
from workings.equations.judging.links import judge_link
from workings.equations.judging.solving import judge_step
from workings.equations.problem import Problem
from workings.equations.reading import big_operators, sets
from workings.equations.reading.layout import Clause
from workings.equations.reading.reader import RELATIONS, Reader
from workings.equations.reading.syntax import inside, parse, split
from workings.equations.scope import Declared, Scope
from workings.equations.statements import imposes
from workings.equations.tree import Node, node, number, rewrite

CHECKED = {*RELATIONS, r"\approx", r"\in", r"\notin"}


@dataclass(frozen=True)
class Claim:
    kind: str
    problem: Problem
    judge: Callable[..., None]  # takes the problem and the seed, and raises a Refusal unless the claim holds


def link_claims(scope: Scope, link: Clause, approach: Clause | None) -> list[Claim]:
    """The claims of two sides and their relation: two with ±, and more with a list such as `a, b > 0`."""
    claims = []
    for variant in link.variants():
        kind, (left, right) = variant.relations[0].text, variant.sides
        listed = split(left.syntax, ",") if len(split(right.syntax, ",")) == 1 else [left.syntax]
        claims += [_link(scope, each, kind, variant, approach) for each in listed]
    return claims


def _link(scope: Scope, left: Node, kind: str, link: Clause, approach: Clause | None) -> Claim:
    reader, right = Reader(scope), link.sides[1]
    if (
        kind == "="
        and [token.kind for token in right.tokens[-2:]] == ["NUMBER", "DOTS"]
        and "." in right.tokens[-2].text
    ):
        cut = right.tokens[-2]  # 0.333... lies between 0.333 and 0.334
        kind, trees = r"\approx", [reader.read(left), _cut_short(reader.read(parse(right.tokens[:-1])), cut.text)]
    elif kind in (r"\to", r"\uparrow", r"\downarrow"):
        if not approach:
            raise Unreadable("say what tends to what, with \\lim or with \\text{as } n \\to \\infty")
        name, target, side = big_operators.read_approach(reader, approach.syntax)
        limit = big_operators.limit_of(reader, reader.within(name).read(left), name, target, side)
        kind, trees = "=", [limit, reader.read(right.syntax)]
    elif kind not in CHECKED:
        raise Unreadable(f"the relation {kind} cannot be checked; restate it, or mark the formula unchecked")
    elif kind in (r"\in", r"\notin"):
        trees = [reader.read(left), sets.read_set(reader, right.syntax)]
    else:
        trees = [_side(reader, left), _side(reader, right.syntax)]
    problem = Problem(scope, trees)
    if not problem.free <= scope.entries.keys() and (link.integrates or "antiderivative" in problem.ops):
        problem = Problem(_with_constants(scope, problem), trees)
    return Claim(kind, problem, partial(judge_link, kind=kind))


def _cut_short(decimal: Node, digits: str) -> Node:
    places = len(digits.partition(".")[2])
    return rewrite(
        decimal, lambda part: number(part.args[0] + mpq(1, 2 * 10**places), places) if part.op == "number" else None
    )


def _side(reader: Reader, syntax: Node) -> Node:
    """An interval is compared as the pair of its ends."""
    content = inside(syntax, "[", "(")
    return reader.read(content if content and len(split(content, ",")) == 2 else syntax)


def _with_constants(scope: Scope, problem: Problem) -> Scope:
    """The variable and the constant of an indefinite integral need no declaring."""
    for name in sorted(problem.free - scope.entries.keys()):
        if name in problem.integrated_by or name.partition("_")[0] in ("C", "c", "K"):
            scope = scope.having(name, Declared(words=frozenset(["positive"] if "log" in problem.ops else [])))
    return scope


def _line(reader: Reader, line: list[Clause], is_first: bool) -> Node:
    """The condition that a line states. Beside an imposed equation, the other links of a first line are identities."""
    if not line or not all(clause.relations for clause in line):
        raise Unreadable("each side of ⇒ or ⇔ must be an equation or an inequality, in the same display")
    options: list[list[Node]] = [[]]
    for clause in line:
        options += [[]] if clause.joint == "or" else []
        links = [clause.part(at, at + 1) for at in range(len(clause.relations))]
        links = [link for link in links if imposes(link)] if is_first and imposes(clause) else links
        signs = zip(
            *(link.variants() * (2 // len(link.variants())) for link in links if stays_in_line(link)), strict=True
        )
        variants = dict.fromkeys(node("all", *(_condition(reader, link) for link in each)) for each in signs)
        if not variants:
            raise Unreadable("a line of a derivation needs an exact relation; put ≈ after it")
        options[-1].append(node("any", *variants))
    return node("any", *(node("all", *option) for option in options))


def stays_in_line(link: Clause) -> bool:
    """A rounding at the end of a solution is a claim of its own."""
    return link.relations[0].text != r"\approx"


def _condition(reader: Reader, link: Clause) -> Node:
    left, kind, right = link.syntax.args
    if kind == "=" and len(split(right, ",")) > 1 and len(split(left, ",")) == 1:
        return node("relation", r"\in", reader.read(left), node("finite", *map(reader.read, split(right, ","))))
    return reader.relation(left, kind, right)


def step_claims(lines: list[list[Clause]], at: int, scope: Scope) -> list[Claim]:
    """That the arrow at the start of line `at` is right."""
    reader = Reader(scope)
    arrow = lines[at][0].joint
    order = (at, at - 1) if arrow == r"\impliedby" else (at - 1, at)
    problem = Problem(scope, [_line(reader, lines[index], index == 0) for index in (*order, len(lines) - 1)])
    return [Claim(arrow, problem, partial(judge_step, both_ways=arrow == r"\iff"))]

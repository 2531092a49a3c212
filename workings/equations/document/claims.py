"""Turns the clauses of a statement into claims, each a problem with the way to judge it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from gmpy2 import mpq

from ..core.names import label, stem_of
from ..core.nodes import ONE, Literal, Node
from ..core.parts import bare, chain_of, first_factor, inside, letters_in, spell, split
from ..core.problem import Problem
from ..core.readings import other_way
from ..core.scope import Declaration, Scope
from ..core.syntax import Bracket, Syntax, Terms
from ..judging.equations import indefinite_variables, integrated_by, judge_equation, judge_proportion, judge_truth
from ..judging.expansions import judge_expansion
from ..judging.inequalities import judge_inequality
from ..judging.rounding import judge_rounding
from ..judging.solving import judge_step
from ..latex.layout import Clause
from ..latex.parser import parse
from ..latex.statements import imposes
from ..notation.arithmetic import DIVIDE, INFINITY, LOG, PLUS
from ..notation.dots import Remainder, Series
from ..notation.integrals import Antiderivative
from ..notation.limits import ARROWS, Approach, limit_of, read_approach
from ..notation.logic import ORDERS, RELATIONS, AllOf, OneOf, Relation
from ..notation.reader import FormulaReader
from ..notation.sets import FINITE, INTEGERS, read_set
from ..numerics.refusals import Unreadable
from ..probability.named import Named, is_distribution, read_distribution
from ..probability.notation import read_given
from ..probability.processes import TIME, Coefficients, Differential
from ..probability.sameness import distribution_functions
from .hypotheses import POSITIVE
from .posing import pose

Judge = Callable[[Problem, int], None]  # takes a seed, and raises a Refusal unless the claim holds
NO_APPROACH = "say what tends to what, with \\lim or with \\text{as } n \\to \\infty"


@dataclass(frozen=True)
class Claim:
    kind: str
    problem: Problem
    judge: Judge
    exact: Node | None = None  # the side whose value the claim establishes
    tied: bool = False  # it runs the project's code


def link_claims(scope: Scope, link: Clause, approach: Clause | None) -> list[Claim]:
    """The claims of two sides and their relation: two with ±, and more with a list such as `a, b > 0`."""
    claims = []
    for variant in link.variants():
        left, right = (side.syntax for side in variant.sides)
        listed = split(left, ",") if len(split(right, ",")) == 1 == len(split(left, r"\mid")) else [left]
        if listed[1:] and re.search(r"\d,\d", link.sides[0].text):
            raise Unreadable("a comma between digits is read as a list; write 1{,}000, 0.5 or 1, 2")
        towards = read_approach(FormulaReader(scope), approach.syntax) if approach else None
        needed = towards and towards.name not in scope and variant.relations[0].text in ("=", r"\approx")
        scope = _on_the_path(scope, link)
        reader = FormulaReader(scope.having(towards.name, Declaration()) if towards and needed else scope)
        claims += [_link(reader, each, variant, towards) for each in listed]
    return claims


def _on_the_path(scope: Scope, link: Clause) -> Scope:
    """Beside dX_t, a function of x stands at X_t, even where the page has declared a number x."""
    texts = [token.text for token in link.tokens]
    free = {text for before, text in pairwise(["", *texts]) if before not in (r"\partial", "_")}
    twins = [name for name in scope.entries if name not in free and name.islower() and scope.is_process(name.upper())]
    used = {letter for each in scope.entries if (own := scope.definition(each)) for letter in letters_in(own.body)}
    return scope.without(*set(twins) - used) if twins and ("d", "t") in pairwise(texts) else scope


def _link(reader: FormulaReader, left: Syntax, link: Clause, approach: Approach | None) -> Claim:
    kind, right, whole = link.relations[0].text, link.sides[1], link.whole or link
    if kind in ARROWS or (kind == r"\sim" and approach):
        return _limit(reader, left, kind, right.syntax, approach)
    if kind in (r"\sim", "d=") or (kind == "=" and is_distribution(left) and r"\sim" in whole.syntax.relations):
        return _distribution(reader, left, right.syntax)
    if kind not in (*RELATIONS, r"\approx", r"\in", r"\notin", r"\propto"):
        raise Unreadable(f"the relation {kind} cannot be checked; restate it, or mark the formula unchecked")
    if kind == "=" and re.search(r"\.\d+\\dots$", "".join(token.text for token in right.tokens[-2:])):
        kind, trees = r"\approx", [reader.read(left), _cut_short(reader.read(parse(right.tokens[:-1])))]
    else:
        trees = _sides(reader, left, kind, right.syntax)
    rounds_a_limit = r"\to" in whole.syntax.relations and not letters_in(right.syntax)
    if kind == r"\approx" and approach and not rounds_a_limit:
        last = terms.terms[-1] if isinstance(terms := bare(right.syntax), Terms) else right.syntax
        kind, trees[1] = "=", PLUS(trees[1], Remainder(reader.read(last), bounded=False))
    if any(tree.all(Differential) for tree in trees):
        if kind != "=":
            raise Unreadable("differentials can only be said to be equal")
        trees = [Coefficients(tree, tuple(trees)) for tree in trees]
    problem = pose(reader.scope, trees)
    if problem.missing:
        problem = pose(_with_usual(reader.scope, problem, any(t.text == r"\int" for t in whole.tokens)), trees)
    if problem.uses(Differential) and any(each.piecewise for each in problem.kinds):
        raise Unreadable("Itô's rule is applied only to smooth functions")
    if kind == "=" and problem.uses(Series, Remainder):
        approach = approach or _growing(problem)
        return Claim(f"= {approach or ''}".strip(), problem, partial(judge_expansion, stated=approach), trees[0])
    marks = {token.text for token in (*whole.relations, *whole.tokens)}
    if approach and marks.isdisjoint((*ARROWS, r"\sim", r"\approx", "O", "o", r"\mathcal{O}", r"\dots")):
        raise Unreadable("nothing here depends on what tends to what")
    return _by_kind(kind, problem, whole.sides[0].syntax)


def _growing(problem: Problem) -> Approach | None:
    """In the other way to read O(T²), T grows."""
    sizes = {name for part in problem.parts if isinstance(part, Remainder) for name in part.symbols}
    reals = [name for name in problem.sampled if not INTEGERS.of(problem.variables[name].domain)]
    large = [name for name in reals if name in sizes and re.fullmatch("[A-Zdkmn]", name)]
    advice = "O(...) is read as its variable shrinks; if that grows, add \\text{as } T \\to \\infty"
    return Approach(large[-1], INFINITY, 0) if large and other_way(advice) else None


def _by_kind(kind: str, problem: Problem, first: Syntax) -> Claim:
    left, right = problem.trees
    if kind == r"\approx":
        return Claim(kind, problem, judge_rounding, None if isinstance(left, Literal) and left.places else left)
    if kind in ORDERS:
        return Claim(kind, problem, partial(judge_inequality, kind=kind))
    if kind in ("=", r"\neq"):
        return Claim(kind, problem, partial(judge_equation, equal=kind == "="), right if kind == "=" else None)
    if kind == r"\propto":
        return Claim(f"{kind} {_own_variables(first)}", problem, partial(judge_proportion, names=_own_variables(first)))
    return Claim(kind, problem, partial(judge_truth, kind=kind))


def _limit(reader: FormulaReader, left: Syntax, kind: str, right: Syntax, approach: Approach | None) -> Claim:
    """left → right, or left ∼ right: that their ratio tends to 1."""
    if not approach:
        raise Unreadable(NO_APPROACH)
    inner = reader.within(approach.name)
    body, value = (
        (DIVIDE(inner.read(left), inner.read(right)), ONE)
        if kind == r"\sim"
        else (inner.read(left), reader.read(right))
    )
    problem = pose(reader.scope, [limit_of(reader, body, approach), value])
    if approach.name not in problem.names_in(body) or approach.name in problem.names_in(value):
        raise Unreadable(f"the left side of a limit must depend on {approach.name}, and the right side must not")
    if problem.random and any(map(problem.is_random, problem.free)):
        raise Unreadable("a limit of random variables cannot be checked; state it of a probability or a moment")
    return Claim("=", problem, judge_equation, value)


def _distribution(reader: FormulaReader, left: Syntax, right: Syntax) -> Claim:
    """That the left side, given what follows any bar, has the distribution on the right, or that of the right side."""
    variable, *after = split(left, r"\mid")
    given = read_given(reader, after)
    sides = [
        read_distribution(reader, each)
        if is_distribution(each) and (each is right or not _is_named(reader, each))
        else reader.read(each)
        for each in (variable, right)
    ]
    varies = isinstance(sides[1], Named) and any(
        reader.scope.definition(name) or ((entry := reader.scope.declaration(name)) and entry.random)
        for name in sides[1].symbols
    )
    problem = pose(reader.scope, distribution_functions(sides[0], given, sides[1], given if varies else None))
    if not problem.missing and (
        problem.generic or not (is_distribution(variable) or any(map(problem.is_random, problem.names_in(sides[0]))))
    ):
        raise Unreadable(
            f"the left side has no distribution yet; for a model, put <!-- assume --> above it. Or {NO_APPROACH}"
        )
    return Claim(r"\sim", problem, partial(judge_equation, what="of the probabilities of lying below two places, "))


def _is_named(reader: FormulaReader, syntax: Syntax) -> bool:
    """Whether it starts with a symbol of the page, as U_{(k)} may, and so is no distribution."""
    return reader.knows(label(first_factor(syntax)) or "") or reader.knows(f"{stem_of(syntax)}_")


def _own_variables(first: Syntax) -> tuple[str, ...]:
    """The θ of p(θ | x), the k of P(X = k), or the i of w_i."""
    brackets = first.all(Bracket)
    bracket = next((each for each in brackets if each.opening == "("), brackets[0] if brackets else None)
    parts = split(split(bracket.content, r"\mid")[0], ",") if bracket else []
    names = [label(chain.sides[-1] if (chain := chain_of(part, "=")) else part) for part in parts]
    if not (names := names if bracket else [*letters_in(first_factor(first).script("_"))]) or not all(names):
        raise Unreadable("∝ needs a function on its left, such as p(z | x), to say what varies")
    return tuple(sorted(map(str, names)))


def _cut_short(decimal: Node) -> Node:
    """0.333... lies between 0.333 and 0.334, so it rounds to 0.3335 in those places."""
    last = decimal.all(Literal)[-1]
    return decimal.rewritten(
        lambda part: Literal(last.value + mpq(1, 2 * 10 ** (last.places or 0)), last.places) if part is last else None
    )


def _sides(reader: FormulaReader, left: Syntax, kind: str, right: Syntax) -> list[Node]:
    """An interval is compared as the pair of its ends."""
    if kind.endswith("in"):
        return [reader.read(left), read_set(reader, right)]
    ends = {side: content for side in (left, right) if split(content := inside(side, "[", "(") or side, ",")[1:]}
    if len({(spell(side)[0], spell(side)[-1]) for side in ends if ends[side] is not side}) > 1:
        raise Unreadable("its sides have different brackets, and so may be different intervals")
    return [reader.read(ends.get(side, side)) for side in (left, right)]


def _with_usual(scope: Scope, problem: Problem, integrates: bool) -> Scope:
    """The variable and the constant of an indefinite integral need no declaring, nor does the t of dt."""
    for name in problem.missing:
        constant = (integrates or problem.uses(Antiderivative)) and name.partition("_")[0] in ("C", "c", "K")
        if constant or name in integrated_by(problem) or (name == TIME and problem.uses(Differential)):
            positive = problem.uses(Differential) or (problem.uses(LOG) and (constant or indefinite_variables(problem)))
            scope = scope.having(name, Declaration(POSITIVE if positive else None))
    return scope


def stays_in_line(link: Clause) -> bool:
    """A rounding at the end of a solution is a claim of its own."""
    return link.relations[0].text != r"\approx"


def _line(reader: FormulaReader, line: list[Clause], is_first: bool) -> Node:
    """The condition that a line states. Beside an imposed equation, the other links of a first line are identities."""
    if not line or not all(clause.relations for clause in line):
        raise Unreadable("each side of ⇒ or ⇔ must be an equation or an inequality, in the same display")
    options: list[list[Node]] = [[]]
    for clause in line:
        options += [[]] if clause.joint == "or" else []
        links = [clause.part(at, at + 1) for at in range(len(clause.relations))]
        links = [link for link in links if imposes(link)] if is_first and imposes(clause) else links
        signs = zip(*((link.variants() * 2)[:2] for link in links if stays_in_line(link)), strict=True)
        if not (variants := dict.fromkeys(AllOf(tuple(_condition(reader, link) for link in each)) for each in signs)):
            raise Unreadable("a line of a derivation needs an exact relation; put ≈ after it")
        options[-1].append(OneOf(tuple(variants)))
    return OneOf(tuple(AllOf(tuple(option)) for option in options))


def _condition(reader: FormulaReader, link: Clause) -> Node:
    (left, right), (kind,) = link.syntax.sides, link.syntax.relations
    if kind == "=" and len(split(right, ",")) > 1 and len(split(left, ",")) == 1:
        return Relation(r"\in", reader.read(left), FINITE(*map(reader.read, split(right, ","))))
    return reader.relation(left, kind, right)


def step_claims(lines: list[list[Clause]], at: int, scope: Scope) -> list[Claim]:
    """That the arrow at the start of line `at` is right."""
    reader, arrow = FormulaReader(scope), lines[at][0].joint
    order = (at, at - 1) if arrow == r"\impliedby" else (at - 1, at)
    problem = pose(scope, [_line(reader, lines[index], index == 0) for index in (*order, len(lines) - 1)])
    solution = problem.trees[2].all(Relation)
    exact = (
        solution[-1].right
        if len(lines[-1]) == 1 and {each.kind for each in solution} == {"="} and len(lines[-1][0].variants()) == 1
        else None
    )
    return [Claim(arrow, problem, partial(judge_step, both_ways=arrow == r"\iff"), exact)]

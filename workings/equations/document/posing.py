"""Poses a problem: reads all the declarations, definitions and conditions that some trees depend on."""

from collections.abc import Iterable
from itertools import product

from ..core.names import members_of, printed
from ..core.nodes import Lambda, Literal, Node, Symbol, call
from ..core.problem import Binding, Case, Problem, Variable
from ..core.scope import Condition, Declaration, Definition, Pattern, Rule, Scope
from ..notation.arrays import LIST, SIZED
from ..notation.logic import AllOf, Cases, Every, Relation, as_one_equation
from ..notation.reader import FormulaReader
from ..notation.sets import ARRAYS, FUNCTIONS, REALS, read_set
from ..numerics.refusals import Unreadable
from ..probability import notation as notation  # for the entries that it registers
from ..probability.model import Drawn, Stated
from ..probability.named import read_distribution
from ..probability.processes import Diffusion
from ..probability.tables import VALUES, is_axis
from ..sampling.words import described
from .sizes import count_the_ends


def pose(scope: Scope, trees: Iterable[Node], conditions: Iterable[Condition] = ()) -> Problem:
    """It takes in the `conditions` named, and every other that bears on one of its symbols."""
    problem = Problem(tuple(trees))
    _gather(problem, scope, problem.trees)
    problem.free = problem.depends_on(*problem.trees)
    linked = list(conditions)
    waiting = [each for each in scope.conditions if each not in linked]
    while linked := linked or [each for each in waiting if any(_is_sampled(problem, name) for name in each.names)]:
        condition = linked.pop(0)
        waiting = [each for each in waiting if each is not condition]
        _gather(problem, scope, [tree := read_condition(scope, condition)])
        generic = any(problem.variables[name].generic for name in problem.names_in(tree) if name in problem.variables)
        problem.conditions.append(Stated(tree) if generic else as_one_equation(tree))
        problem.free |= problem.depends_on(problem.conditions[-1])
        problem.givens.update([condition.given] if condition.given is not None else [])
    problem.variables = {name: problem.variables[name] for name in scope.entries if name in problem.variables}
    problem.givens.update(*(scope.givens.get(name, ()) for name in (*problem.variables, *problem.bindings)))
    count_the_ends(problem, scope)
    lengths = [size for part in problem.parts for size in (ARRAYS.of(part) or SIZED.of(part))[1:]]
    problem.sizes = problem.depends_on(*lengths, *(end for each in problem.variables.values() for end in each.span))
    return problem


def _is_sampled(problem: Problem, name: str) -> bool:
    return name in problem.variables and (name in problem.free or problem.is_random(name))


def free_symbols(tree: Node) -> set[str]:
    return Problem(()).names_in(tree)


def read_condition(scope: Scope, condition: Condition) -> Node:
    """One with an index holds at every entry, and an equation between distributions at every outcome."""
    reader = FormulaReader(scope)
    tree = reader.read(condition.syntax)
    tree, free = described(condition.word, tree) if condition.word else tree, free_symbols(tree)
    if (axes := tuple(sorted(name for name in free if is_axis(reader, name)))) and isinstance(tree, Relation):
        outcomes = list(product(map(Literal, range(1, VALUES + 1)), repeat=len(axes)))
        return Relation(
            tree.kind, *(LIST(*(call(Lambda(axes, side), *at) for at in outcomes)) for side in tree.children)
        )
    for index in sorted(free.intersection(condition.indices)):
        tree = Every(Lambda((index,), tree))
    return tree


def _gather(problem: Problem, scope: Scope, trees: Iterable[Node]) -> None:
    waiting, count = list(trees), len(problem.bindings)
    while waiting:
        for name in sorted(waiting.pop().symbols - problem.variables.keys() - problem.bindings.keys()):
            if declaration := scope.declaration(name):
                problem.variables[name] = _variable(scope, name, declaration)
                waiting += problem.variables[name].trees
            elif cases := _cases(scope, name):
                problem.bindings[name] = Binding(name, cases)
                waiting += [case.body for case in cases]
    changed = len(problem.bindings) > count
    while changed:  # definitions may refer to each other, so what each reaches is found by going round
        changed = False
        for binding in reversed(problem.bindings.values()):
            reach = _reach(problem, binding, averaged=True)
            free = _reach(problem, binding, averaged=False) if any(map(problem.is_random, reach)) else reach
            changed |= (reach, free) != (binding.reach, binding.free)
            binding.reach, binding.free = reach, free


def _reach(problem: Problem, binding: Binding, averaged: bool) -> frozenset[str]:
    names = (problem.names_in(case.body, averaged) - {name for name, _ in case.patterns} for case in binding.cases)
    return frozenset().union(*names)


def _variable(scope: Scope, name: str, entry: Declaration) -> Variable:
    reader = FormulaReader(scope)
    domain = read_set(reader, entry.domain) if entry.domain else REALS
    domain = FUNCTIONS(REALS, REALS) if entry.function and not FUNCTIONS.of(domain) else domain
    span, words = tuple(map(reader.read, entry.span or ())), tuple(sorted(entry.words))
    distribution = (
        read_distribution(reader.within(*"i" * bool(span)), entry.distribution) if entry.distribution else None
    )
    outcome = Drawn(name) if entry.random else None
    independence = entry.apart, entry.alongside
    return Variable(name, domain, span, words, distribution, entry.group, entry.measure, outcome, *independence)


def _cases(scope: Scope, name: str) -> list[Case]:
    cases, definition = [], scope.definition(name)
    for member, indices in members_of(name, scope.entries):  # x_0 is a base case of x_k
        rest = base.parameters if (base := scope.definition(member)) else ()
        body = call(Symbol(member), *(Symbol(str(own)) for own, _ in rest)) if rest else Symbol(member)
        cases.append(Case((*(Pattern(None, index) for index in indices), *rest), body))
    for rule in definition.rules if definition else ():
        try:
            cases.append(Case(rule.patterns, _body(scope, name, rule, definition), rule.source))
        except Unreadable as error:
            named = Unreadable(f"in the definition of {printed(name)}, {error}")
            named.source = rule.source
            raise named from None
    return cases


def _body(scope: Scope, name: str, rule: Rule, definition: Definition | None) -> Node:
    reader = FormulaReader(scope).within(*(own for own, _ in rule.patterns if own), functions=dict(rule.functions))
    if not (definition and definition.differential):
        body = reader.read(rule.body)
        return Cases(((AllOf(tuple(map(reader.read, rule.guards))), body),)) if rule.guards else body
    change = Lambda((name,), reader.within(name, functions=[name]).read(rule.body))
    return Diffusion(change, Symbol("t"), Symbol(name + "_{0}") if name + "_{0}" in scope else None)

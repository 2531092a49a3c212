"""Hypotheses that bring in more than they name: processes, tables of probabilities, and jointly normal pairs."""

from contextlib import suppress

from ..core.names import label, stem_of
from ..core.parts import factors, first_factor, inside, spell, split
from ..core.scope import BROWNIAN, Declaration, Definition, Pattern, Rule, Scope
from ..core.syntax import Bracket, Chain, Command, Factor, Syntax, Term
from ..latex.layout import Clause
from ..latex.parser import parse_text
from ..notation.limits import variable_name
from ..notation.reader import FormulaReader
from ..numerics.refusals import Refusal, Unreadable
from ..probability.processes import has_process
from ..probability.tables import SPACE, VALUES, axes_of
from .hypotheses import Words, assume, names_in
from .posing import pose

MOST_AXES = 5


def is_model(scope: Scope, link: Clause, inline: bool) -> bool:
    """Whether it gives a distribution to symbols that have none yet. Inline, a symbol may get another."""
    if not (relation := link.relations[0].text).endswith(r"\sim"):
        return False
    with suppress(Refusal):
        left = split(link.sides[0].syntax, r"\mid")[0]
        left = Term(tuple(factors(left)[1:])) if stem_of(left) in (r"\log", r"\ln") and factors(left)[1:] else left
        if not (names := names_in(scope, left := inside(left, "(") or left)):
            return False
        problem = pose(scope, [FormulaReader(scope).read(split(left, ",")[0])])
        determined = (problem.bindings and not problem.missing) or any(map(problem.is_random, problem.free))
        return problem.generic or not determined or (inline and all(map(scope.declaration, names)))
    return relation != r"\sim"


def _process_name(syntax: Syntax) -> str:
    """W for each of W, W_t, W(t) and (W_t)_{t ≥ 0}."""
    first = first_factor(inside(first_factor(syntax).atom, "(", r"\{") or syntax)
    return variable_name(first.without("_") if spell(first.script("_")) == "t" else first)


def _with_process(scope: Scope, name: str, entry: Declaration | Definition) -> Scope:
    return scope.without(name + "_{t}", name + "_").having(name, entry)


def with_motions(scope: Scope, syntax: Syntax, words: Words) -> Scope:
    if odd := words - {BROWNIAN, "independent"}:
        raise Unreadable(f'"{min(odd)}" cannot be said of a Brownian motion')
    names = tuple(map(_process_name, split(syntax, ",")))
    for name in names:
        scope = _with_process(scope, name, Declaration(words=words, group=names, function=True))
    return scope


def with_differential(scope: Scope, chain: Chain) -> Scope | None:
    """None unless the chain is like dS_t = ..., or dS_t / S_t = ..., with a Brownian motion in force."""
    items, change = factors(chain.sides[0]), chain.sides[-1]
    if isinstance(fraction := first_factor(chain.sides[0]).atom, Command) and fraction.name == r"\frac":
        items = [*factors(fraction.arguments[0]), "/", *factors(fraction.arguments[1])]
    if "/" in items:
        items, divisor = items[: items.index("/")], items[items.index("/") + 1 :]
        change = Term((*divisor, Factor(Bracket("(", change, ")"))))
    named = chain.relations == ("=",) and spell(items[0]) == "d" and items[1:] and label(items[1])
    if not (named and has_process(FormulaReader(scope)) and "".join(map(spell, items[2:])) in ("", "(t)")):
        return None
    name, rule = _process_name(Term(tuple(items[1:2]))), Rule((Pattern("t"),), change)
    return _with_process(scope, name, Definition((rule,), differential=True))


def with_tables(scope: Scope, written: list[Syntax]) -> Scope:
    """All the distributions of one Given line. Those of one letter are parts of one joint distribution."""
    tables: dict[str, tuple[Syntax, ...]] = {}
    for each in written:
        head, *rest = factors(each)
        if len(rest) != 1 or not (content := inside(rest[0], "(")):
            raise Unreadable(f"write the distribution {spell(each)} with its variables, as in p(x, z)")
        tables[variable_name(head)] = (*tables.get(variable_name(head), ()), content)
    for name, contents in tables.items():
        if len(axes := axes_of(contents)) > MOST_AXES:
            raise Unreadable(f"a distribution with no formula may have {MOST_AXES} variables at most")
        for variable in (axis + primes for axis in axes for primes in ("", "'")):
            scope = scope.having(variable, Declaration(SPACE))
        scope = scope.having(name, Declaration(parse_text(rf"(0, \infty)^{{{VALUES ** len(axes)}}}"), tables=contents))
    return scope


def jointly_normal(scope: Scope, names: list[str], uncorrelated: bool) -> Scope:
    """A pair keeps any normal distributions that it has. Its other moments are sampled, and may then be stated."""
    if len(names) != 2:
        raise Unreadable("jointly normal is said of a pair; write more variables as a normal vector")
    tag, moments = "".join(filter(str.isalpha, "".join(names))), []
    for name, own in zip(names, "AB", strict=True):
        given = (entry := scope.declaration(name)) and entry.distribution and factors(entry.distribution)
        if given and not (spell(given[0]) in ("N", r"\mathcal{N}") and inside(given[-1], "(")):
            raise Unreadable(f"{name} is not normal")
        moments.append([rf"\mean{own}{tag}", rf"\variance{own}{tag}"])
        if given:
            moments[-1] = [spell(part) for part in split(inside(given[-1], "(") or SPACE, ",")]
        else:
            scope = assume(scope, parse_text(rf"{moments[-1][0]} \in \mathbb{{R}}"))
            scope = assume(scope, parse_text(f"{moments[-1][-1]} > 0"))
    scope = assume(scope, parse_text(rf"\correlation{tag} " + ("= 0" if uncorrelated else r"\in (-1, 1)")))
    (first, one), (second, other) = ((each[0], each[-1]) for each in moments)
    cross = rf"\correlation{tag} \sqrt{{({one})({other})}}"
    matrix = rf"\begin{{bmatrix}} {one} & {cross} \\ {cross} & {other} \end{{bmatrix}}"
    return assume(scope, parse_text(rf"({', '.join(names)}) \sim N(({first}, {second}), {matrix})"))

"""A symbol that sizes an array, ends a list or ends a sum is a whole number, though no Given line says so."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..core.nodes import Node, Symbol
from ..core.parts import bare, first_factor, inside, spell, split
from ..core.problem import Problem
from ..core.scope import Declaration, Scope
from ..core.syntax import EMPTY, Dots, Factor, Syntax
from ..latex.parser import parse_text
from ..notation.arithmetic import NEGATIVE, PLUS, TIMES
from ..notation.arrays import SIZED
from ..notation.reader import FormulaReader
from ..notation.sets import INTEGERS, WHOLE, sizes_in
from ..numerics.refusals import Unreadable

ONLY_SOME = "a condition with an index is read for every entry, and cannot be said of only some"
NATURAL = parse_text(r"\mathbb{N}")


def _counts_in(tree: Node) -> Iterator[str]:
    """The n of n, 2n or n - 1, but not the x of ⌊x⌋."""
    yield from [tree.name] if isinstance(tree, Symbol) else []
    for part in PLUS.of(tree) or NEGATIVE.of(tree) or (TIMES.of(tree) if len(tree.symbols) == 1 else ()):
        yield from _counts_in(part)


def _has_no_set(scope: Scope, name: str) -> bool:
    """As after `n ≥ 2`."""
    entry = scope.declaration(name)
    return bool(entry and not (entry.domain or entry.span or entry.function or entry.random))


def counted(domain: Syntax | None) -> tuple[Syntax, Syntax] | None:
    """The 1 and the n of {1, ..., n}."""
    members = split(inside(domain, r"\{") or EMPTY, ",")
    return (members[0], members[-1]) if Dots() in map(bare, members[1:-1]) else None


def index_span(scope: Scope, index: str) -> tuple[Syntax, Syntax] | None:
    return counted(entry.domain) if (entry := scope.declaration(index)) else None


def require_every_entry(scope: Scope, names: Iterable[str], span: tuple[Syntax, Syntax]) -> None:
    """A condition with an index is imposed on whole arrays, so any range that is printed for it must be theirs."""
    spans = []
    for entry in filter(None, map(scope.declaration, names)):
        sizes = sizes_in(first_factor(entry.domain)) if entry.array and entry.domain else []
        spans += [("1", spell(size)) for size in sizes] + [tuple(map(spell, each)) for each in [entry.span] if each]
    if spans and tuple(map(spell, span)) not in spans:
        raise Unreadable(ONLY_SOME)


def with_sizes(scope: Scope, entry: Declaration, ends: list[Syntax]) -> Scope:
    """Declares the n of ℝⁿ, of N(0, I_n), or among the `ends` of lists."""
    sizes = sizes_in(first_factor(entry.domain)) if entry.array and entry.domain else []
    factors = entry.distribution.all(Factor) if entry.distribution else []
    sizes += [size for each in factors if spell(each.atom) in ("I", r"\mathbf{I}") and (size := each.script("_"))]
    sizes += [span[1]] if (span := counted(entry.domain)) and spell(span[0]) in ("0", "1") else []
    for name in (name for size in (*sizes, *ends) for name in _counts_in(FormulaReader(scope).read(size))):
        if name not in scope:
            scope = scope.having(name, Declaration(NATURAL))
        elif _has_no_set(scope, name):
            scope = scope.amended(name, replace(scope.declaration(name) or entry, domain=NATURAL))
    return scope


def count_the_ends(problem: Problem, scope: Scope) -> None:
    """After `n ≥ 1`, a sum up to n, or I_n, is tried at whole values of n."""
    ends = [end for part in problem.parts for end in INTEGERS.of(part)[:2] or SIZED.of(part)[1:]]
    for name in {name for end in ends for name in _counts_in(end)}:
        if name in problem.free and _has_no_set(scope, name):
            problem.variables[name] = replace(problem.variables[name], domain=WHOLE)

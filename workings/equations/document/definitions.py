"""Enters a definition into the scope: reads its left side as a name with indices and parameters."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from gmpy2 import mpq

from ..core.names import DOT_INDEX, bold, indices_of, is_array, label, members_of, stem, stem_of
from ..core.nodes import Symbol
from ..core.parts import before_bar, factors, first_factor, inside, letters_in, spell, split
from ..core.scope import Definition, Pattern, Rule, Scope
from ..core.syntax import Bracket, Chain, Digits, Factor, Script, Syntax, Term
from ..latex.parser import parse_text
from ..latex.vocabulary import GREEK
from ..notation.brackets import INNER_PRODUCT, NORM_BARS, own_name
from ..notation.logic import as_membership
from ..notation.operands import is_function
from ..notation.reader import FormulaReader
from ..notation.sets import sizes_in
from ..numerics.matrix import shape_of
from ..numerics.meter import Real
from ..numerics.refusals import Refusal, Unreadable
from ..sampling.point import Point
from .posing import pose

INDEX_LETTERS = {*"ijklmnt", r"\ell"}


@dataclass(frozen=True)
class Head:
    """The left side of a definition, with the `body` on its right."""

    name: str
    syntax: Syntax
    body: Syntax
    patterns: tuple[Pattern, ...] = ()
    indices: int = 0
    is_update: bool = False

    @property
    def variables(self) -> list[str]:
        return [name for name, _ in self.patterns if name]

    @property
    def is_base_case(self) -> bool:
        first = re.search(r"(_\{[01]|\^\{\([01]\))\}$", self.name) and not letters_in(self.body)
        return len(self.variables) < len(self.patterns) or bool(first)

    @property
    def shift(self) -> tuple[str, Real] | None:
        """("k", 1) for x_{k+1}."""
        return next(((name, offset) for name, offset in self.patterns if name and offset), None)

    @property
    def counters(self) -> list[str]:
        """The variables that count: subscripts, and the argument of a recurrence."""
        return [name for at, (name, offset) in enumerate(self.patterns) if name and (at < self.indices or offset)]


def _pattern(syntax: Syntax) -> Pattern | None:
    if name := label(syntax):
        return Pattern(None if name == DOT_INDEX else name)
    if re.fullmatch(r"-?[\d.]+", text := spell(syntax)):
        return Pattern(None, int(text) if "." not in text else mpq(text))
    shifted = re.fullmatch(r"(\\[a-zA-Z]+|[a-zA-Z]) ?([+-]\d+)", text)
    return Pattern(shifted[1], int(shifted[2])) if shifted else None


def _index_patterns(scope: Scope, script: Syntax | None, body: Syntax) -> list[Pattern]:
    """The patterns in a script, or nothing if it is only part of a name, as in S_{xy}."""
    patterns = [pattern for pattern in map(_pattern, indices_of(script)) if pattern] if script else []
    if not script or len(patterns) < len(indices_of(script)) or not any(name for name, _ in patterns):
        return []
    for name in (name for name, offset in patterns if name and not offset and name not in ("i", "j", "k", "t", "n")):
        entry = scope.declaration(name)
        labels = is_array(scope, name) or (entry and (entry.distribution or entry.words))
        is_word = len(name) > 1 and name not in GREEK.split()
        if labels or is_word or name not in letters_in(body) or (len(patterns) > 1 and name not in INDEX_LETTERS):
            return []
    return patterns


def read_head(scope: Scope, syntax: Syntax, body: Syntax) -> Head:
    first, rest = first_factor(syntax), factors(syntax)[1:]
    below, above = first.script("_"), first.script("^")
    if not rest and (operands := inside(first.atom, r"\langle")):
        name, written = own_name(INNER_PRODUCT, below), split(operands, ",")
    elif not rest and (operands := inside(first.atom, r"\|")) and not above:
        name, written = own_name(NORM_BARS, below), [operands]
    else:
        content = inside(rest[0], "(", "[") if len(rest) == 1 else None
        name, written = label(first) or "", split(content, ",", r"\mid") if content else []
        if not name or (rest and not content):
            raise Unreadable(f"the left side of a definition must be a name with any arguments, not {spell(syntax)}")
    parameters = [pattern for pattern in map(_pattern, written) if pattern]
    if len(parameters) < len(written):
        raise Unreadable(f"each argument in {spell(syntax)} must be a name, a number, or like n+1")
    counter = (f"{stem(first.atom)}_" not in scope and inside(below, "(")) or below  # as in a jackknife's θ_{(i)}
    lower = _index_patterns(scope, counter, body) if stem(first.atom) else []
    upper = _index_patterns(scope, inside(above, "("), body)
    if lower or upper:
        sub = "_" if lower else f"_{{{spell(below)}}}" if below else ""
        sup = "^" if upper else f"^{{{spell(above)}}}" if above else ""
        name = (stem(first.atom) or "") + "'" * first.scripts.count(Script("'")) + sub + sup
    return Head(name, syntax, body, (*lower, *upper, *parameters), len(lower) + len(upper))


def _function_parameters(scope: Scope, head: Head) -> tuple[tuple[str, str], ...]:
    """The parameters that the body applies to something, each with the variable it is applied to."""
    found: dict[str, str] = {}
    for before, after in (pair for term in head.body.all(Term) for pair in pairwise(term.items)):
        name, content = stem_of(before) or "", inside(after.atom, "(") if isinstance(after, Factor) else None
        if name in head.variables and content and name not in found:
            surely = is_function(FormulaReader(scope), name) or (name in "fgh" and name not in scope and label(content))
            if surely or (head.name.startswith(r"\langle") and label(content)):
                found[name] = variable if (variable := label(content)) and variable not in head.variables else "x"
    if head.name.startswith(r"\langle") and found:
        found = dict.fromkeys(head.variables, next(iter(found.values())))
    product = scope.definition(INNER_PRODUCT)
    for part in head.body.all(Bracket):
        if part.opening in (r"\langle", r"\|") and product and product.rules[-1].functions:
            operands = {label(operand) for operand in split(part.content, ",")}
            found |= {name: product.rules[-1].functions[0][1] for name in head.variables if name in operands}
    return tuple(found.items())


def _guards(head: Head, conditions: Iterable[Chain]) -> Iterator[Syntax]:
    """Those that restrict an argument. The range of an index only says how long an array is."""
    for chain in conditions:
        letters, is_range = letters_in(chain), chain.relations in (("=",), (r"\in",))
        own = head.variables[head.indices :] if is_range or head.shift else head.variables
        if not letters.isdisjoint(own) and letters.isdisjoint((r"\mathbb{R}", r"\mathbb{C}")):
            yield as_membership(chain)


def with_root(scope: Scope, square: str) -> Scope:
    """Where σ² is a name, σ is its root."""
    return scope.having(square.removesuffix("^{2}"), Definition((Rule((), parse_text(rf"\sqrt{{{square}}}")),)))


def define(scope: Scope, head: Head, source: int | None = None, conditions: Iterable[Chain] = ()) -> Scope:
    bar = before_bar(inside(factors(head.syntax)[-1], "(", "["))
    rule = Rule(
        head.patterns, head.body, source, _function_parameters(scope, head), bar, tuple(_guards(head, conditions))
    )
    if head.name.endswith("^{2}") and not head.patterns and not is_array(scope, head.name[:-4]):
        scope = with_root(scope, head.name)
    sizes, scope = _sizes(scope, head.name), scope.without(*_stale_starts(scope, head.name))
    scope = scope.having(head.name, Definition(_rules(scope, head, rule), head.indices, sizes))
    if head.indices and (own := _own_label(scope, head)):
        scope = scope.having(own, Definition((replace(rule, patterns=head.patterns[head.indices :]),)))
    return _with_sizes(scope, head, sizes) if any(sizes) and not head.patterns else scope


def _stale_starts(scope: Scope, name: str) -> list[str]:
    """A new recurrence that is given a start of its own takes none from the one that it replaces."""
    members = dict(members_of(name, scope.entries))
    older = [member for member in members if scope.age(member) < scope.age(name)]
    return older if len(older) < len(members) else []


def _rules(scope: Scope, head: Head, rule: Rule) -> tuple[Rule, ...]:
    """A function keeps its base cases, unless it is defined afresh, and its rules for other numbers of arguments."""
    earlier = scope.definition(head.name)
    if not earlier or not head.patterns or earlier.differential:
        return (rule,)

    def fixed(each: Rule) -> list[object]:
        return [None if name else at for name, at in each.patterns]

    kept = [old for old in earlier.rules if old.patterns and fixed(old) != fixed(rule)]
    recurs = head.shift or head.name.rstrip("_^") in letters_in(head.body)
    if len(kept) < len(earlier.rules) and not head.is_base_case and not recurs:
        kept = [old for old in kept if len(old.patterns) != len(rule.patterns)]
    return tuple(sorted([*kept, rule], key=lambda each: all(name for name, _ in each.patterns)))


def _own_label(scope: Scope, head: Head) -> str | None:
    """The left side is also a name in itself if its subscript is no usual index, or if x_k is declared as one."""
    letters = set(head.variables[: head.indices])
    steps = re.compile(rf"[_^]\{{\(?({'|'.join(map(re.escape, letters))})([-+]\d)?\)?\}}")
    stepping = any(steps.search(name) for name in scope.entries if scope.declaration(name))
    return label(first_factor(head.syntax)) if stepping or not letters <= INDEX_LETTERS else None


def _sizes(scope: Scope, name: str) -> tuple[str | None, ...]:
    """The symbols that gave the height and the width of the array that this name stood for."""
    lists = (other for other in scope.entries if other.endswith("_") and name in (other[:-1], bold(other[:-1])))
    for candidate in (name, *lists):
        entry, definition = scope.declaration(candidate), scope.definition(candidate)
        if definition and definition.sizes:
            return definition.sizes
        if entry and entry.span and not entry.function and spell(entry.span[0]) == "1":
            return (label(entry.span[1]),)
        if entry and entry.array and entry.domain:
            return tuple(map(label, sizes_in(first_factor(entry.domain))))
    return ()


def _with_sizes(scope: Scope, head: Head, sizes: tuple[str | None, ...]) -> Scope:
    """Numbers for an array also say how large it is."""
    with suppress(Refusal, RecursionError):
        problem = pose(scope, [Symbol(head.name)])
        if problem.depends_on(*problem.trees).isdisjoint(sizes) and (problem.closed or "matrix" in spell(head.body)):
            for size, length in zip(sizes, shape_of(Point(problem, 0, 0).env.value(problem.trees[0])), strict=False):
                if size and not ((known := scope.definition(size)) and spell(known.body) == str(length)):
                    scope = scope.having(size, Definition((Rule((), Digits(str(length))),)))
    return scope

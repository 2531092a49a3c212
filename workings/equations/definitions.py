"""Enters a definition into the scope: reads its left side as a name with indices and parameters."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from gmpy2 import mpq

from workings.equations.errors import Refusal, Unreadable
from workings.equations.numerics.matrix import shape_of
from workings.equations.problem import Problem
from workings.equations.reading.atoms import inner_product_name
from workings.equations.reading.calls import is_function
from workings.equations.reading.names import bold, indices_of, is_array, label, letters_in, stem
from workings.equations.reading.reader import Reader
from workings.equations.reading.syntax import bare, factors, inside, parse_text, spell, split
from workings.equations.reading.vocabulary import GREEK
from workings.equations.sampling.points import Point
from workings.equations.scope import Declared, Defined, Pattern, Rule, Scope
from workings.equations.tree import Node, node, symbol, walk

INDEX_LETTERS = {*"ijklmnt", r"\ell"}


@dataclass(frozen=True)
class Head:
    """The left side of a definition."""

    name: str
    syntax: Node
    body: Node
    patterns: tuple[Pattern, ...] = ()
    indices: int = 0
    is_update: bool = False

    @property
    def value(self) -> Node:
        return self.body if self.is_update else self.syntax

    @property
    def variables(self) -> list[str]:
        return [name for name, _ in self.patterns if name]

    @property
    def is_base_case(self) -> bool:
        return len(self.variables) < len(self.patterns) or bool(
            re.search(r"(_\{[01]|\^\{\([01]\))\}$", self.name) and not letters_in(self.body)
        )

    @property
    def shift(self) -> tuple[str, int] | None:
        return next(((name, offset) for name, offset in self.patterns if name and offset), None)

    @property
    def counters(self) -> list[str]:
        """The variables that count: subscripts, and the argument of a recurrence."""
        return [name for at, (name, offset) in enumerate(self.patterns) if name and (at < self.indices or offset)]

    @property
    def is_entry(self) -> bool:
        return not self.shift and set(self.counters) <= set("ij")


def _pattern(syntax: Node) -> Pattern | None:
    if name := label(syntax):
        return name, 0
    text = spell(syntax)
    if re.fullmatch(r"-?[\d.]+", text):
        return None, int(text) if "." not in text else mpq(text)
    shifted = re.fullmatch(r"(\\?[a-zA-Z]+) ?([+-]\d+)", text)
    return (shifted[1], int(shifted[2])) if shifted and (len(shifted[1]) == 1 or shifted[1][0] == "\\") else None


def _index_patterns(scope: Scope, script: Node | None, body: Node) -> list[Pattern]:
    """The patterns in a script, or nothing if it is only part of a name, as in S_{xy}."""
    patterns = [pattern for pattern in map(_pattern, indices_of(script)) if pattern] if script else []
    if not script or len(patterns) < len(indices_of(script)) or not any(name for name, _ in patterns):
        return []
    for name, offset in patterns:
        entry = scope.get(name or "")
        if name is None or offset or name in ("i", "j", "k", "t", "n"):
            continue
        labels = is_array(scope, name) or (isinstance(entry, Declared) and (entry.law or entry.words))
        if (
            labels
            or (len(name) > 1 and name not in GREEK.split())
            or name not in letters_in(body)
            or (len(patterns) > 1 and name not in INDEX_LETTERS)
        ):
            return []
    return patterns


def read_head(scope: Scope, syntax: Node, body: Node) -> Head:
    first, *rest = factors(syntax)
    atom, scripts = first.args
    if not rest and (operands := inside(atom, r"\langle")):
        name, written = inner_product_name(dict(scripts).get("_")), split(operands, ",")
    elif not rest and (operands := inside(atom, r"\|")) and "^" not in dict(scripts):
        name, written = inner_product_name(dict(scripts).get("_")).replace(r"\langle\rangle", r"\|"), [operands]
    else:
        content = inside(rest[0], "(", "[") if len(rest) == 1 else None
        name, written = label(first) or "", split(content, ",", r"\mid") if content else []
        if not name or (rest and not content):
            raise Unreadable(f"the left side of a definition must be a name with any arguments, not {spell(syntax)}")
    parameters = [pattern for pattern in map(_pattern, written) if pattern]
    if len(parameters) < len(written):
        raise Unreadable(f"each argument in {spell(syntax)} must be a name, a number, or like n+1")
    below, above = dict(scripts).get("_"), dict(scripts).get("^")
    lower = _index_patterns(scope, below, body) if stem(atom) else []
    upper = _index_patterns(scope, inside(above, "(") if above else None, body)
    if lower or upper:
        primes = "'" * sum(kind == "'" for kind, _ in scripts)
        sub = "_" if lower else f"_{{{spell(below)}}}" if below else ""
        sup = "^" if upper else f"^{{{spell(above)}}}" if above else ""
        name = f"{stem(atom)}{primes}{sub}{sup}"
    return Head(name, syntax, body, (*lower, *upper, *parameters), len(lower) + len(upper))


def _function_parameters(scope: Scope, head: Head) -> tuple[tuple[str, str], ...]:
    """The parameters that the body applies to something, each with the variable it is applied to."""
    found: dict[str, str] = {}
    for term in (part for part in walk(head.body) if part.op == "term"):
        for before, after in zip(term.args, term.args[1:], strict=False):
            name = stem(before.args[0]) if isinstance(before, Node) else None
            content = inside(after.args[0], "(") if isinstance(after, Node) else None
            if name in head.variables and content and name not in found:
                surely = is_function(Reader(scope), name) or (name in "fgh" and name not in scope)
                if surely or (head.name.startswith(r"\langle") and label(content)):
                    found[name] = label(content) if label(content) not in (None, *head.variables) else "x"  # type: ignore[assignment]
    if head.name.startswith(r"\langle") and found:
        found = dict.fromkeys(head.variables, next(iter(found.values())))
    for part in (part for part in walk(head.body) if part.op == "bracket" and part.args[0] in (r"\langle", r"\|")):
        product = scope.get(inner_product_name(None))
        if isinstance(product, Defined) and product.rules[-1].functions:
            operands = {label(operand) for operand in split(part.args[1], ",")}
            found |= {name: product.rules[-1].functions[0][1] for name in head.variables if name in operands}
    return tuple(found.items())


def define(scope: Scope, head: Head, source: int | None) -> Scope:
    rule = Rule(head.patterns, head.body, source, _function_parameters(scope, head))
    if head.name.endswith("^{2}") and not head.patterns and not is_array(scope, root := head.name[:-4]):
        scope = scope.having(root, Defined((Rule((), parse_text(rf"\sqrt{{{head.name}}}")),)))
    sizes = _sizes(scope, head.name)
    scope = scope.having(head.name, Defined(_rules(scope, head, rule), head.indices, sizes))
    if head.indices and (own := _own_label(scope, head)):
        scope = scope.having(own, Defined((replace(rule, patterns=head.patterns[head.indices :]),)))
    return _with_sizes(scope, head.name, sizes) if any(sizes) and not head.patterns else scope


def _rules(scope: Scope, head: Head, rule: Rule) -> tuple[Rule, ...]:
    """A function keeps its base cases, unless it is defined afresh, and its rules for other numbers of arguments."""
    earlier = scope.get(head.name)
    if not isinstance(earlier, Defined) or not head.patterns:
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
    declared = [name for name, entry in scope.entries.items() if isinstance(entry, Declared)]
    stepping = any(
        re.search(rf"[_^]\{{\(?{re.escape(letter)}([-+]\d)?\)?\}}", name) for name in declared for letter in letters
    )
    return label(factors(head.syntax)[0]) if stepping or not letters <= INDEX_LETTERS else None


def _sizes(scope: Scope, name: str) -> tuple[str | None, ...]:
    """The symbols that gave the height and the width of the array that this name stood for."""
    for candidate in (
        name,
        *(other for other in scope.entries if other.endswith("_") and name in (other[:-1], bold(other[:-1]))),
    ):
        entry = scope.get(candidate)
        if isinstance(entry, Defined) and entry.sizes:
            return entry.sizes
        if isinstance(entry, Declared) and entry.span and not entry.function and spell(entry.span[0]) == "1":
            return (label(entry.span[1]),)
        if isinstance(entry, Declared) and entry.array and entry.domain and bare(entry.domain).op == "factor":
            size = dict(bare(entry.domain).args[1]).get("^")
            parts = split(node("sequence", *factors(size)), r"\times") if size else []
            return tuple(label(part) if part.op != "sequence" else None for part in parts)
    return ()


def _with_sizes(scope: Scope, name: str, sizes: tuple[str | None, ...]) -> Scope:
    """Numbers for an array also say how large it is."""
    with suppress(Refusal, RecursionError):
        problem = Problem(scope, [symbol(name)])
        known = problem.depends_on(*problem.trees).isdisjoint(sizes)
        if known and (problem.closed or "matrix" in spell(scope.entries[name].rules[-1].body)):  # type: ignore[union-attr]
            shape = shape_of(Point(problem, 0, 0).env.value(problem.trees[0]))
            for size, length in zip(sizes, shape, strict=False):
                entry = scope.get(size or "")
                if size and not (isinstance(entry, Defined) and spell(entry.rules[-1].body) == str(length)):
                    scope = scope.having(size, Defined((Rule((), node("digits", str(length))),)))
    return scope

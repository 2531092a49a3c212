"""Gives a syntax tree its meaning, by the declarations in force: they settle `f(x)` against `p(1-p)`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import reduce
from typing import Any

from workings.equations.errors import Unreadable
from workings.equations.reading import atoms, big_operators, calls, derivatives, sets
from workings.equations.reading.atoms import DOTS
from workings.equations.reading.names import holder, indices_of, is_array, stem
from workings.equations.reading.syntax import EMPTY, Script, bare, factors, spell, split
from workings.equations.scope import Declared, Scope
from workings.equations.tree import ONE, Node, function, node, number, rewrite, symbol, walk

PRODUCTS = {r"\cdot": "dot", r"\times": "cross", "*": "times", r"\odot": "hadamard", r"\oslash": "quotients"}
PRODUCTS |= {r"\otimes": "kronecker", r"\bmod": "modulo", r"\cap": "all", r"\cup": "any"}
RELATIONS = {"=", "<", ">", r"\leq", r"\geq", r"\neq", r"\succeq", r"\succ", r"\preceq", r"\prec", r"\perp"}
SUPERSCRIPTS = {"T": "transpose", r"\top": "transpose", "*": "adjoint", "H": "adjoint", r"\dagger": "pseudoinverse"}
SUPERSCRIPTS |= {"+": "pseudoinverse", "c": "not", r"\complement": "not"}


class Reader:
    def __init__(
        self, scope: Scope, local: frozenset[str] = frozenset(), functions: frozenset[str] = frozenset()
    ) -> None:
        self.scope = scope
        self.local = local  # the names bound around the part being read
        self.functions = functions  # those of them that are functions

    def within(self, *names: str, functions: Iterable[tuple[str, str]] = ()) -> Reader:
        callables = self.functions.difference(names).union(name for name, _ in functions)
        return Reader(self.scope, self.local.union(names), callables)

    def knows(self, name: str) -> bool:
        return name in self.local or name in self.scope

    def read(self, syntax: Node) -> Node:
        syntax = bare(syntax)
        if not isinstance(syntax, Node):
            raise Unreadable(f"{syntax} stands alone")
        if syntax.op == "sequence":
            return self._sequence(syntax)
        if syntax.op == "chain":
            return self._chain(syntax)
        if syntax.op == "terms":
            return self._terms(syntax)
        return self.product(factors(syntax))

    def read_condition(self, syntax: Node, indices: str) -> Node:
        tree = self.read(syntax)
        for index in indices:
            tree = node("every", function((index,), tree)) if _is_free(index, tree) else tree
        return tree

    def _sequence(self, syntax: Node) -> Node:
        for separator, op in (("or", "any"), ("and", "all"), (r"\choose", "binomial"), (r"\over", "divide")):
            if separator in syntax.args:
                return node(op, *map(self.read, split(syntax, separator)))
        parts = split(syntax, ",", r"\\")
        if not syntax.args or (len(parts) == 1 and bare(parts[0]).op == "sequence"):
            raise Unreadable(f"{spell(syntax) or 'an empty bracket'} is not an expression")
        items = [self.read(part) for part in parts]
        if len(items) == 1:
            return items[0]
        return node("all", *items) if any(item.op in ("relation", "all") for item in items) else atoms.listed(items)

    def _chain(self, syntax: Node) -> Node:
        parts = syntax.args
        links = [self.relation(parts[at - 1], parts[at], parts[at + 1]) for at in range(1, len(parts), 2)]
        return links[0] if len(links) == 1 else node("all", *links)

    def relation(self, left: Node, relation: str, right: Node) -> Node:
        if relation in (r"\in", r"\notin"):
            member = node("relation", r"\in", self.read(left), sets.read_set(self, right))
            return member if relation == r"\in" else node("not", member)
        if relation not in RELATIONS:
            raise Unreadable(f"the relation {relation} cannot be checked here")
        return node("relation", relation, self.read(left), self.read(right))

    def _terms(self, syntax: Node) -> Node:
        parts: list[Any] = list(syntax.args) if isinstance(syntax.args[0], str) else ["+", *syntax.args]
        terms: list[Node] = []
        while parts:
            sign, items = parts.pop(0), factors(parts.pop(0))
            if sign not in "+-":
                raise Unreadable(f"{sign} cannot be used here")
            term = self.product(big_operators.whole_integrand(items, parts))
            if term == DOTS and terms:
                _require_sign_of_dots(sign, terms, parts)
            if term == DOTS and not parts:
                return node("expansion", tuple(terms), sign)
            terms.append(node("negative", term) if sign == "-" and term != DOTS else term)
        return atoms.with_dots("plus", terms)

    def product(self, items: list[Any]) -> Node:
        """Reads all the items. Writing factors side by side binds more tightly than a sign between them."""
        runs: list[list[Node]] = [[]]
        signs: list[str] = []
        while items:
            if items[0] == "/":
                items.pop(0)
                runs[-1] = [node("divide", reduce(times, runs[-1]), self._signed_unit(items))]
                if items and isinstance(items[0], Node) and not derivatives.is_bar(items[0]):
                    raise Unreadable("it is unclear how far the divisor after / reaches; add brackets or use \\frac")
            elif isinstance(items[0], str):
                if items[0] not in PRODUCTS:
                    raise Unreadable(f"{items[0]} cannot be used here")
                signs.append(PRODUCTS[items.pop(0)])
                runs.append([self._signed_unit(items)])
            elif derivatives.is_bar(items[0]) and runs[-1]:
                bar = items.pop(0)
                runs, signs = [[derivatives.evaluated(self, _joined(runs, signs), bar.args[1])]], []
            else:
                if runs[-1] and runs[-1][-1].op == "number" and bare(items[0].args[0]).op == "digits":
                    raise Unreadable("two numbers side by side print as one; add \\cdot")
                if runs[-1] and runs[-1][-1].op == "number" and re.fullmatch(r"\\frac(\{\d+\}){2}", spell(items[0])):
                    raise Unreadable("a number before a fraction prints as a mixed number; add + or \\cdot")
                runs[-1].append(self.unit(items))
        if not runs[-1]:
            raise Unreadable("an operator has nothing to act on")
        return _joined(runs, signs)

    def _signed_unit(self, items: list[Any]) -> Node:
        sign = items.pop(0) if items and items[0] in ("+", "-") else "+"
        if not items or isinstance(items[0], str):
            raise Unreadable("a sign has nothing after it")
        return node("negative", self.unit(items)) if sign == "-" else self.unit(items)

    def unit(self, items: list[Any]) -> Node:
        """Takes the first factor off the list, with as many of the others as belong to it."""
        atom, scripts = items.pop(0).args
        if atom.op == "group":
            inner = factors(atom)
            if bare(atom).op == "terms" or (len(inner) > 1 and scripts):
                raise Unreadable(f"the braces around {spell(atom)} do not print; use brackets")
            if len(inner) > 1 or not scripts or not inner[0].args[1]:
                items[:0] = [*inner[:-1], node("factor", inner[-1].args[0], inner[-1].args[1] + scripts)]
                return self.unit(items)
            return self.scripted(self.product(inner), scripts)
        if combined := calls.read_combined(self, atom, scripts, items):
            return combined
        if derivative := derivatives.read_leibniz(self, atom, scripts, items):
            return derivative
        if (base := stem(atom)) and (named := calls.read_named(self, base, scripts, items)):
            return named
        return atoms.read_atom(self, atom, scripts)

    def scripted(self, tree: Node, scripts: tuple[Script, ...]) -> Node:
        """Applies scripts in order, except that an index goes before an ordinary power: x^2_i is x_i^2."""
        ordered = list(scripts)
        if [kind for kind, _ in ordered[:2]] == ["^", "_"] and spell(ordered[0][1]) not in (*SUPERSCRIPTS, "-1"):
            ordered[:2] = ordered[1::-1]
        for kind, atom in ordered:
            if atom is None:
                if kind == "'":
                    tree = derivatives.primed(self, tree)
                elif kind == r"\%":
                    tree = node("divide", tree, number(100))
                else:
                    tree = node("factorial" if kind == "!" else "double factorial", tree)
            elif kind == "_":
                tree = node("maximum", tree, number(0)) if spell(atom) == "+" else self.entry(tree, atom)
            else:
                tree = self._raised(tree, atom)
        return tree

    def entry(self, array: Node, subscript: Node) -> Node:
        """A subscript such as 12 or 2k is two indices of a matrix, but one of a vector."""
        letter = re.sub(r"\\(math\w+|hat|tilde|bar)|[\\{]", "", array.args[0]) if array.op == "symbol" else "A"
        return node(
            "entry",
            array,
            *map(self.index, indices_of(subscript, 2 if letter[0].isupper() and self._is_matrix(array) else None)),
        )

    def _is_matrix(self, array: Node) -> bool:
        entry = self.scope.get(array.args[0]) if array.op == "symbol" else None
        return not isinstance(entry, Declared) or not entry.domain or r"\times" in spell(entry.domain)

    def index(self, syntax: Node) -> Node:
        if spell(syntax) in (":", r"\cdot", "*"):
            return node("slice", None)
        if len(ends := split(syntax, ":")) == 2:
            return node("slice", *(None if end == EMPTY else self.index(end) for end in ends))
        return rewrite(self.read(syntax), lambda part: symbol("i") if part.op == "imaginary" else None)

    def entry_of_letter(self, base: str, scripts: tuple[Script, ...]) -> Node | None:
        subscript = next((atom for kind, atom in scripts if kind == "_"), None)
        if subscript is None or spell(subscript) == "+":
            return None
        two = len(indices_of(subscript, 2)) == 2
        name = holder(self.scope, self.local, base, 2 if two else 1)
        return self.scripted(symbol(name), scripts) if name else None

    def _raised(self, tree: Node, exponent: Node) -> Node:
        text = spell(exponent)
        if text == r"\odot":
            return node("divide", node("times", tree, node("pi")), number(180))
        if text in ("T", r"\top") and tree.op == "list":
            return tree
        if text == "+" and not any(map(self._is_array, walk(tree))):
            return node("maximum", tree, number(0))
        if text in SUPERSCRIPTS and not self.knows(text):
            return node(SUPERSCRIPTS[text], tree)
        if text == "T":
            return node("transpose or power", tree, symbol("T")) if self._is_count("T") else node("transpose", tree)
        if text in ("-T", r"-\top") and not self._is_count("T"):
            return node("transpose", node("power", tree, node("negative", ONE)))
        if tree.op == "euler":
            return node("exponential", self.read(exponent))
        return node("power", tree, self.read(exponent))

    def _is_array(self, tree: Node) -> bool:
        return tree.op == "stack" or (tree.op == "symbol" and is_array(self.scope, tree.args[0]))

    def _is_count(self, name: str) -> bool:
        return self.knows(name) and not is_array(self.scope, name)


def times(left: Node, right: Node) -> Node:
    """By the usual convention, 0 log 0 is 0."""
    return node("weighted log" if right.op == "log" else "times", left, right)


def _require_sign_of_dots(sign: str, before: list[Node], later: list[Any]) -> None:
    """The sign before dots goes on with the signs of the terms. Closing dots may always have a plus."""
    signs = ["-" if term.op == "negative" else "+" for term in before if term != DOTS][-2:]
    hidden = bool(later) and "(-1)^" in spell(later[1])
    alternates = (hidden or len(set(signs)) > 1) and sign != signs[-1]
    steady = sign == signs[-1] and (not later or later[0] == sign)
    if not (alternates or steady or (sign == "+" and (hidden or not later))):
        raise Unreadable(f"the {sign} before the dots does not go on with the signs of the terms")


def _joined(runs: list[list[Node]], signs: list[str]) -> Node:
    units = [unit for run in runs for unit in run]
    if DOTS in units and len(units) > 1:
        return atoms.with_dots("all" if "all" in signs else "any" if "any" in signs else "times", units)
    tree = reduce(times, runs[0])
    for sign, run in zip(signs, runs[1:], strict=True):
        tree = node(sign, tree, reduce(times, run))
    return tree


def _is_free(name: str, tree: Any) -> bool:
    if isinstance(tree, Node) and tree.op == "function" and name in tree.args[0]:
        return False
    return tree == symbol(name) or (isinstance(tree, tuple) and any(_is_free(name, part) for part in tree))

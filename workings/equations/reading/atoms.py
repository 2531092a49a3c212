"""Numbers, brackets, fractions, matrices and cases."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from gmpy2 import mpq

from workings.equations.errors import Unreadable
from workings.equations.reading import calls, derivatives, sets
from workings.equations.reading.names import holder, label, stem
from workings.equations.reading.syntax import EMPTY, Script, inside, spell, split
from workings.equations.scope import Defined
from workings.equations.tree import ONE, TWO, Node, call, function, node, number, symbol, walk

if TYPE_CHECKING:
    from workings.equations.reading.reader import Reader

INNER_PRODUCT = r"\langle\rangle"
PAIRS = {"(": ")", "[": "]", r"\{": r"\}", r"\langle": r"\rangle", r"\lfloor": r"\rfloor", r"\lceil": r"\rceil"}
MATRICES = {"matrix", "bmatrix", "pmatrix", "Bmatrix", "vmatrix", "smallmatrix", "array"}
DOTS = node("dots")


def read_atom(reader: Reader, atom: Node, scripts: tuple[Script, ...]) -> Node:
    if atom.op == "bracket":
        return _bracket(reader, atom, scripts)
    if atom.op == "digits":
        before, point, after = atom.args[0].partition(".")
        tree = number(mpq(int(before + after), 10 ** len(after)), len(after)) if point else number(int(before))
    elif atom.op == "dots":
        tree = DOTS
    elif atom.args[0] == r"\bar":
        return _bar(reader, atom.args[1], scripts)
    else:
        tree = _command(reader, *atom.args)
    return reader.scripted(tree, scripts)


def _command(reader: Reader, name: str, *arguments: Node) -> Node:
    if name == r"\root":
        degree = reader.read(inside(arguments[0], "[") or EMPTY)
        return node("power", reader.read(arguments[1]), node("divide", ONE, degree))
    ops = {r"\frac": "divide", r"\binom": "binomial", r"\sqrt": "square root"}
    if name not in ops:
        raise Unreadable(f"{name} over {spell(arguments[0])} has no meaning here")
    return node(ops[name], *map(reader.read, arguments))


def _bar(reader: Reader, body: Node, scripts: tuple[Script, ...]) -> Node:
    """The mean over the entries of the arrays under the bar, or else the conjugate."""
    parts = list(walk(body))
    letters = {stem(part.args[0]) for part in parts if part.op == "factor" and "_" not in dict(part.args[1])}
    arrays = {}
    for name in sorted(filter(None, letters | {stem(body)})):
        array = holder(reader.scope, reader.local, name)
        if reader.scope.age(name + "_") > reader.scope.age(array or name) or (name + "_" in reader.scope and not array):
            array = name + "_"
        if isinstance(reader.scope.get(name + "_"), Defined) and not reader.knows(name):
            array = name + "_"
        if array:
            arrays[name] = symbol(array)
    whole_arrays = any(part.op == "bracket" and part.args[0] in (r"\langle", r"\|") for part in parts)
    whole_arrays |= r"\mathbf" in spell(body) and any(calls.is_function(reader, name) for name in filter(None, letters))
    if whole_arrays or not arrays or "^{T}" in spell(body).replace(r"\top", "T"):
        return reader.scripted(node("conjugate", reader.read(body)), scripts)
    mean = function(tuple(arrays), reader.within(*arrays).read(body))
    below = dict(scripts).get("_")
    rest = tuple(script for script in scripts if script[0] != "_")
    return reader.scripted(node("bar", mean, reader.index(below) if below else None, *arrays.values()), rest)


def _bracket(reader: Reader, atom: Node, scripts: tuple[Script, ...]) -> Node:
    (opening, content, closing), marks = atom.args, dict(scripts)
    if opening == "." or (opening == "[" and "_" in marks and ("^" in marks or "=" in spell(marks["_"]))):
        return derivatives.evaluated(reader, reader.read(content), scripts)
    if closing != PAIRS.get(opening, opening):
        raise Unreadable(f"{opening} is closed by {closing}")
    if opening == "|" and (doubled := inside(content, "|")):
        opening, content = r"\|", doubled
    if opening in (r"\|", r"\langle"):
        kind = marks.get("_")
        tree = _norm(reader, content, kind) if opening == r"\|" else _inner(reader, split(content, ",", r"\mid"), kind)
        return reader.scripted(tree, tuple(script for script in scripts if script[0] != "_"))
    if opening in MATRICES:
        tree = _matrix(reader, content)
        tree = node("det", tree) if opening == "vmatrix" else tree
    elif opening in ("cases", "dcases"):
        tree = _cases(reader, content)
    elif opening == r"\{" and len(split(content, ",", ":", r"\mid")) > 1:
        tree = sets.read_set(reader, atom)
    elif opening in ("(", "[", r"\{"):
        tree = reader.read(content)
    elif opening in ("|", r"\lfloor", r"\lceil"):
        tree = node({"|": "absolute", r"\lfloor": "floor", r"\lceil": "ceiling"}[opening], reader.read(content))
    else:
        raise Unreadable(f"the environment {opening} is not known")
    return reader.scripted(tree, scripts)


def inner_product_name(kind: Node | None) -> str:
    return INNER_PRODUCT + (f"_{{{spell(kind)}}}" if kind else "")


def _inner(reader: Reader, operands: list[Node], kind: Node | None) -> Node:
    name = inner_product_name(kind)
    if len(operands) != 2:
        raise Unreadable("an inner product takes two operands")
    if name in reader.scope:
        return call(symbol(name), *calls.arguments_for(reader, name, operands))
    if kind and spell(kind) != "F":
        raise Unreadable(f"the inner product marked {spell(kind)} is not defined")
    return node("inner", *map(reader.read, operands))


def _norm(reader: Reader, content: Node, kind: Node | None) -> Node:
    if (own := inner_product_name(kind).replace(INNER_PRODUCT, r"\|")) in reader.scope:
        return call(symbol(own), *calls.arguments_for(reader, own, [content]))
    if inner_product_name(kind) in reader.scope:
        return node("square root", node("Re", _inner(reader, [content, content], kind)))
    if kind and spell(kind) in ("F", "*"):
        return node("frobenius" if spell(kind) == "F" else "nuclear", reader.read(content))
    return node("norm", reader.read(content), reader.read(kind) if kind and label(kind) != r"\op" else TWO)


def _matrix(reader: Reader, content: Node) -> Node:
    rows, lines = [], [row for row in split(content, r"\\") if row != EMPTY]
    if "&" not in spell(content) and [spell(line) for line in lines].count(r"\mathbf{0}") == 1 < len(lines):
        return node("padded", *(None if spell(line) == r"\mathbf{0}" else reader.read(line) for line in lines))
    for line in lines:
        cells = [reader.read(cell) for cell in split(line, "&") if cell != EMPTY or "dots" not in spell(line)]
        rows.append(DOTS if set(cells) == {DOTS} else node("row", *_spliced(cells)))
    return node("stack", *_spliced(rows))


def _cases(reader: Reader, content: Node) -> Node:
    cases = []
    for row in split(content, r"\\"):
        if row == EMPTY:
            continue
        items = [item for item in (row.args if row.op == "sequence" else [row]) if item != r"\quad"]
        value, condition = items[0], items[1:]
        while condition and condition[0] in (",", "&", "for"):
            condition.pop(0)
        while condition and condition[-1] == ",":
            condition.pop()
        holds = None if condition == ["otherwise"] else sets.read_test(reader, node("sequence", *condition))
        cases.append((holds, reader.read(value)))
    return node("cases", tuple(cases))


def listed(items: list[Node]) -> Node:
    return node("list", *_spliced(items))


def with_dots(op: str, items: list[Node]) -> Node:
    """Combines terms or factors, among which dots stand for a run."""
    parts = [node("fold", op, item) if item.op == "run" else item for item in _spliced(items)]
    return reduce(lambda left, right: node(op, left, right), parts)


def _spliced(items: list[Node]) -> list[Node]:
    """The items, with those before dots and the one after them made into a run."""
    while DOTS in items:
        at = items.index(DOTS)
        if at in (0, len(items) - 1) or items[at + 1] == DOTS:
            raise Unreadable("dots need a term on each side")
        start = max((index + 1 for index in range(at) if items[index].op == "run"), default=0)
        items = [*items[:start], node("run", tuple(items[start:at]), items[at + 1]), *items[at + 2 :]]
    return items
